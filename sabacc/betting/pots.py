"""Side pots, worked out from what each player has paid."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass


@dataclass(slots=True)
class Pot:
    credits: int
    seats: list[int]  # who can win it


def uncalled(paid: Sequence[int]) -> tuple[int, int]:
    """The seat that paid most, and how much of that nobody matched."""
    second, most = sorted(paid)[-2:]
    return paid.index(most), most - second


def cut(paid: Sequence[int], in_hand: Collection[int]) -> list[Pot]:
    """The main pot, then each side pot."""
    pots: list[Pot] = []
    floor = 0
    for ceiling in sorted({paid[seat] for seat in in_hand}):
        credits = sum(min(p, ceiling) - min(p, floor) for p in paid)
        pots.append(Pot(credits, [seat for seat in in_hand if paid[seat] >= ceiling]))
        floor = ceiling
    # A layer that only folded players paid into joins the one below.
    pots[-1].credits += sum(max(p - floor, 0) for p in paid)
    return pots
