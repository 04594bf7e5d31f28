"""Traditional Sabacc."""

from sabacc.sentences import Sentence
from sabacc.traditional.droid import advise
from sabacc.traditional.game import Traditional
from sabacc.traditional.guide import GOAL, guide
from sabacc.traditional.hands import score_text
from sabacc.traditional.notation import TraditionalNotation
from sabacc.traditional.options import TraditionalOptions
from sabacc.variant import Variant

TRADITIONAL = Variant(
    title=Sentence("Traditional Sabacc"),
    goal=GOAL,
    options=TraditionalOptions,
    game=Traditional,
    score=score_text,
    strategy=advise,
    guide=guide,
    notation=TraditionalNotation(),
    pitches=(Sentence("Aim for 23, while the cards shift in your hand."),),
)
