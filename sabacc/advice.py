"""What a variant's droids answer with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Literal

from sabacc.moves import Move, Offer
from sabacc.sentences import Text
from sabacc.view import View

Level = Literal["easy", "normal", "hard"]
# The chance of winning after a move with the cards, or None for a move that was not weighed.
Weigh = Callable[[Move], float | None]


@dataclass(slots=True, unsafe_hash=True)
class Advice:
    move: Move
    reason: Text = ""  # The hard droid always gives one.
    weigh: Weigh | None = field(default=None, kw_only=True, compare=False, repr=False)

    def weighing(self, weigh: Weigh) -> "Advice":
        """Keep the estimates that the move was chosen by, for a review."""
        self.weigh = weigh
        return self


Strategy = Callable[[View, Level, Random], Advice]

_plain_move = lru_cache(maxsize=256)(Move)


def percent(chance: float) -> str:
    """From 1% to 99%, since an estimate is never certain."""
    return f"{min(max(chance, 0.01), 0.99):.0%}"


def any_answer(offer: Offer, random: Random) -> Move:
    """A legal move for this offer, with its picks or its amount chosen at random."""
    if offer.pick:
        size = random.randint(offer.pick.least, offer.pick.most)
        return Move(offer.key, tuple(c.key for c in random.sample(offer.pick.choices, size)))
    if offer.amount:
        return Move(offer.key, amount=random.choice((*offer.amount.usual, offer.amount.most)))
    return _plain_move(offer.key)
