"""Corellian Spike."""

from sabacc.sentences import Sentence
from sabacc.spike.droid import advise
from sabacc.spike.game import Spike
from sabacc.spike.guide import GOAL, guide
from sabacc.spike.hands import score_text
from sabacc.spike.lesson import LESSON
from sabacc.spike.notation import SpikeNotation
from sabacc.spike.options import SpikeOptions
from sabacc.variant import Variant

SPIKE = Variant(
    title=Sentence("Corellian Spike"),
    goal=GOAL,
    options=SpikeOptions,
    game=Spike,
    score=score_text,
    strategy=advise,
    guide=guide,
    notation=SpikeNotation(),
    lesson=LESSON,
    pitches=(
        Sentence("Han Solo's game. Bet, draw and aim for zero."),
        Sentence("The boxed game: named hands and a jackpot."),
    ),
)
