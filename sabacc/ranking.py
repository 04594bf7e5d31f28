"""How good a hand is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import total_ordering
from itertools import groupby


@total_ordering
@dataclass(frozen=True, slots=True)
class Score:
    """The greater score wins, and `==` is a tie. Underneath, the smaller key wins."""

    key: tuple[int, ...]
    name: str = field(compare=False)
    # For each place in the key, what it means to win there.
    reasons: tuple[str, ...] = field(compare=False, repr=False)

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
