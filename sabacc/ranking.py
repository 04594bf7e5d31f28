"""How good a hand is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import total_ordering
from typing import ClassVar

from sabacc.sentences import ENGLISH, Sentence, Text
from sabacc.words import signed


@dataclass(frozen=True, slots=True)
class Worth:
    """What a hand is. Each variant has a subclass, which names its hands."""

    NAMES: ClassVar[dict[str, Text]] = {}  # by key

    variant: str
    key: str  # "total", or the variant's own for a named hand. Events store it.
    number: int = 0  # its total, its pair or its difference
    off: int = 0  # from a target
    suited: int = 0  # cards of a target's suit

    @property
    def name(self) -> Text:
        if self.key == "total":
            return Sentence("Total {total}", total=signed(self.number))
        return self.NAMES[self.key]

    @property
    def words(self) -> Text:
        """Such as "Pure Sabacc (total +23)"."""
        if self.key == "total":
            return Sentence("total {total}", total=signed(self.number))
        return Sentence("{hand} (total {total})", hand=self.name, total=signed(self.number))


@total_ordering
@dataclass(frozen=True, slots=True)
class Score:
    """The greater score wins, and `==` is a tie. Underneath, the smaller key wins."""

    key: tuple[int, ...]  # Stored as a merit, so its numbers never change.
    worth: Worth = field(compare=False)
    # For each place in the key, the `how` of the "decided" event for a win there.
    reasons: tuple[str, ...] = field(compare=False, repr=False)

    @property
    def name(self) -> str:
        return ENGLISH.word(self.worth.name)

    def __lt__(self, other: "Score") -> bool:
        return self.key > other.key

    def edge_over(self, other: "Score") -> str:
        """Why this hand beats a worse one."""
        places = zip(self.reasons, self.key, other.key, strict=False)
        return next(reason for reason, mine, theirs in places if mine != theirs)


def tiers(scores: Mapping[int, Score]) -> list[list[int]]:
    """Seats from best to worst, with equal hands together."""
    by_key: dict[tuple[int, ...], list[int]] = {}
    for seat, score in scores.items():
        by_key.setdefault(score.key, []).append(seat)
    return [by_key[key] for key in sorted(by_key)]
