"""How good a hand is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import total_ordering
from itertools import groupby

from sabacc.sentences import Text
from sabacc.wording import WORDINGS


@dataclass(frozen=True, slots=True)
class Worth:
    """What a hand is. `str` puts it in words."""

    variant: str
    key: str  # "total", or the variant's own for a named hand. Events store it.
    number: int = 0  # its total, its pair or its difference
    off: int = 0  # from a target
    suited: int = 0  # cards of a target's suit

    @property
    def words(self) -> Text:
        return str(self)

    def __str__(self) -> str:
        return WORDINGS[self.variant].worth(self)


@total_ordering
@dataclass(frozen=True, slots=True)
class Score:
    """The greater score wins, and `==` is a tie. Underneath, the smaller key wins."""

    key: tuple[int, ...]  # Stored as a merit, so its numbers never change.
    worth: Worth = field(compare=False)
    # For each place in the key, which of the variant's `REASONS` a win there is.
    reasons: tuple[str, ...] = field(compare=False, repr=False)

    @property
    def name(self) -> str:
        return WORDINGS[self.worth.variant].name(self.worth)

    @property
    def words(self) -> Text:
        return self.name

    def __lt__(self, other: "Score") -> bool:
        return self.key > other.key

    def edge_over(self, other: "Score") -> str:
        """Why this hand beats a worse one."""
        places = zip(self.reasons, self.key, other.key, strict=False)
        return next(reason for reason, mine, theirs in places if mine != theirs)


def tiers(scores: Mapping[int, Score]) -> list[list[int]]:
    """Seats from best to worst, with equal hands together."""
    seats = sorted(scores, key=lambda seat: scores[seat].key)
    return [list(tied) for _, tied in groupby(seats, key=lambda seat: scores[seat].key)]
