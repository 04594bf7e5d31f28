"""What a variant's droids are asked with, and answer with."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Literal

from sabacc.moves import Move, Offer
from sabacc.sentences import Text
from sabacc.view import View
from sabacc.words import percent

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


@dataclass(frozen=True, slots=True)
class Style:
    """How a droid departs from the plain play of its level.

    The normal droid heeds all of these, the easy one `fright`, and the hard one a negative
    `fright` and `size`.
    """

    bluffs: float = 0  # the share of poor hands that it plays as if they were good
    fright: float = 0  # how readily it gives a hand up, from -1, for never, to 1
    patience: float = 0  # how much better a hand must be before it spends on it
    fidget: float = 0  # the share of good hands that it changes anyway
    thrift: float = 0  # how hard it holds on to tokens, and shuns a dear call, from 0 to 1
    size: float = 1  # of its bets, against the usual. Above 1, it is free with its tokens too


PLAIN = Style()

Strategy = Callable[[View, Level, Style, Random], Advice]

_move = lru_cache(maxsize=2048)(Move)  # A frozen dataclass is slow to build.


def rough_percent(chance: float) -> Text:
    """From 1% to 99%, since an estimate is never certain."""
    return percent(min(max(chance, 0.01), 0.99))


def sometimes(share: float, random: Random) -> bool:
    """A share of 0 draws no number, so a trait that a droid lacks leaves its luck as it is."""
    return share > 0 and random.random() < share


def any_answer(offer: Offer, random: Random) -> Move:
    """A legal move for this offer, with its picks or its amount chosen at random."""
    if pick := offer.pick:
        chosen = random.sample(pick.choices, random.randint(pick.least, pick.most))
        return _move(offer.key, tuple([choice.key for choice in chosen]))
    if amount := offer.amount:
        return _move(offer.key, (), random.choice((*amount.usual, amount.most)))
    return _move(offer.key)
