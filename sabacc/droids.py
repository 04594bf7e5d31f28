"""Players that are programs. They see their own seat's view and nothing else."""

from random import Random

from sabacc.moves import IllegalMove, Move
from sabacc.view import View
from sabacc.words import listed

LEVELS = ("random",)


class Droid:
    def __init__(self, level: str, seed: int | None) -> None:
        self.level = level
        self._random = Random(seed)

    def choose(self, view: View) -> Move:
        if not view.offers:
            raise IllegalMove("This view has no offers: it is not that seat's turn.")
        offer = self._random.choice(view.offers)
        if offer.pick:
            size = self._random.randint(offer.pick.least, offer.pick.most)
            picks = self._random.sample(offer.pick.choices, size)
            return Move(offer.key, tuple(choice.key for choice in picks))
        if offer.amount:
            amounts = (*offer.amount.usual, offer.amount.most)
            return Move(offer.key, amount=self._random.choice(amounts))
        return Move(offer.key)


def droid(level: str, seed: int | None = None) -> Droid:
    if level not in LEVELS:
        raise ValueError(f"There is no droid level {level!r}. Choose {listed(LEVELS, 'or')}.")
    return Droid(level, seed)
