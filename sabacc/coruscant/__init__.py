"""Coruscant Shift."""

from sabacc.coruscant.droid import advise
from sabacc.coruscant.game import Coruscant
from sabacc.coruscant.guide import GOAL, guide
from sabacc.coruscant.hands import score_text
from sabacc.coruscant.notation import CoruscantNotation
from sabacc.coruscant.options import CoruscantOptions
from sabacc.sentences import Sentence
from sabacc.variant import Variant

CORUSCANT = Variant(
    title=Sentence("Coruscant Shift"),
    goal=GOAL,
    options=CoruscantOptions,
    game=Coruscant,
    score=score_text,
    strategy=advise,
    guide=guide,
    notation=CoruscantNotation(),
    pitches=(Sentence("A new target each hand. Lock in cards to hit it."),),
)
