"""The cards of one deck that nobody holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from sabacc.cards import Card
from sabacc.chance import Chance


@dataclass(slots=True)
class Piles:
    """The top of each pile is the end of its list."""

    draw: list[Card] = field(default_factory=list)
    discard: list[Card] = field(default_factory=list)  # face up
    hidden: list[Card] = field(default_factory=list)  # folded hands and face-down discards

    @classmethod
    def shuffled(cls, deck: Iterable[Card], chance: Chance) -> Self:
        piles = cls(list(deck))
        chance.shuffle(piles.draw)
        return piles

    @property
    def drawable(self) -> int:
        """How many cards can be drawn, reshuffles included."""
        return len(self.draw) + len(self.hidden) + (len(self.discard) or 1) - 1

    def deal(self, chance: Chance) -> Card:
        if not self.draw:
            self.draw = self.hidden + self.discard[:-1]
            self.hidden, self.discard = [], self.discard[-1:]
            chance.shuffle(self.draw)
        return self.draw.pop()

    def deal_several(self, count: int, chance: Chance) -> list[Card]:
        dealt = []
        for _ in range(count):
            dealt.append(self.deal(chance))
        return dealt

    def turn_up(self, chance: Chance) -> None:
        if self.drawable:
            turned = self.deal(chance)  # First, since dealing may replace the discard pile.
            self.discard.append(turned)
