"""What a finished match changed, as its standings tell it. Players are seat numbers."""

from dataclasses import dataclass, replace
from typing import Self

from sabacc.saves.events import StoredShown

PROVISIONAL_FOR = 5  # A rating is provisional until it has this many matches behind it.


@dataclass(frozen=True, slots=True)
class Rating:
    seat: int
    points: int
    move: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """How often `seat` has finished ahead of `rival`, as it has just done, and behind."""

    seat: int
    rival: int
    ahead: int
    behind: int


@dataclass(frozen=True, slots=True)
class Streak:
    seat: int
    wins: int


@dataclass(frozen=True, slots=True)
class PersonalBest:
    seat: int
    hand: StoredShown | None  # None if it is their rating


@dataclass(frozen=True, slots=True)
class DecidingHand:
    seat: int  # the winner of the match
    deal: int
    pot: int  # 0 in a match that is not for credits
    hand: StoredShown | None  # if it won at a showdown


@dataclass(frozen=True, slots=True)
class Summary:
    ratings: tuple[Rating, ...] = ()
    head_to_head: HeadToHead | None = None
    streak: Streak | None = None
    best: PersonalBest | None = None
    deciding: DecidingHand | None = None

    def without(self, seat: int) -> Self:
        """With nothing from that player's record. The deciding hand is the match's own story."""
        pair, streak, best = self.head_to_head, self.streak, self.best
        return replace(
            self,
            ratings=tuple(rating for rating in self.ratings if rating.seat != seat),
            head_to_head=None if pair and seat in (pair.seat, pair.rival) else pair,
            streak=None if streak and streak.seat == seat else streak,
            best=None if best and best.seat == seat else best,
        )
