"""Players that are programs. They see their own seat's view and nothing else.

Their work is bounded by depth, never by the clock, so a seed always gives the same game.
"""

from random import Random

from sabacc.advice import PLAIN, Advice, Level, Style, any_answer
from sabacc.chance import Chance
from sabacc.moves import IllegalMove, Move
from sabacc.sentences import ENGLISH
from sabacc.variants import VARIANTS
from sabacc.view import View
from sabacc.words import either

LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")


class Droid:
    def __init__(self, level: Level | None, seed: int | None, style: Style = PLAIN) -> None:
        self._level, self._style = level, style
        self._random = Random(Chance.from_seed(seed).key)

    def choose(self, view: View) -> Move:
        if not isinstance(view, View):
            raise ValueError(f"{view!r} is not a View.")
        if self._level is None and view.offers:
            return any_answer(self._random.choice(view.offers), self._random)
        return self.advise(view).move

    def advise(self, view: View) -> Advice:
        if not view.offers:
            raise IllegalMove("This view has no offers: it is not that seat's turn.")
        if self._level is None:
            return Advice(self.choose(view))
        return VARIANTS[view.variant].strategy(view, self._level, self._style, self._random)


def droid(level: str, seed: int | None = None) -> Droid:
    if level == "random":
        return Droid(None, seed)
    if level not in LEVELS:
        levels = ENGLISH.word(either(("random", *LEVELS)))
        raise ValueError(f"There is no droid level {level!r}. Choose {levels}.")
    return Droid(level, seed)
