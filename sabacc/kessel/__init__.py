"""Kessel Sabacc, with cards or with dice."""

from functools import partial

from sabacc.kessel.droid.strategy import advise
from sabacc.kessel.game import Kessel, KesselD6, KesselD8
from sabacc.kessel.guide import GOAL, guide
from sabacc.kessel.hands import score_text
from sabacc.kessel.lesson import LESSON
from sabacc.kessel.notation import KesselNotation
from sabacc.kessel.options import CardOptions, DiceOptions, KesselOptions
from sabacc.sentences import Sentence
from sabacc.variant import Variant


def _variant(
    title: Sentence, game: type[Kessel], options: type[KesselOptions], *pitches: Sentence
) -> Variant:
    return Variant(
        title=title,
        goal=GOAL,
        options=options,
        game=game,
        score=partial(score_text, game.kit, options),
        strategy=advise,
        guide=partial(guide, game.kit),
        notation=KesselNotation(),
        lesson=LESSON if game is LESSON.game else None,
        pitches=pitches,
    )


KESSEL = _variant(
    Sentence("Kessel Sabacc"),
    Kessel,
    CardOptions,
    Sentence("Two cards, no betting, and dirty tricks."),
    Sentence("As in the video game. Pick your own tricks."),
)
KESSEL_D6 = _variant(
    Sentence("Kessel Dice (d6)"),
    KesselD6,
    DiceOptions,
    Sentence("Kessel with two hidden dice for cards."),
)
KESSEL_D8 = _variant(
    Sentence("Kessel Dice (d8)"),
    KesselD8,
    DiceOptions,
    Sentence("Kessel with dice, Sylops and Imposters."),
)
