"""What people did in a night's matches, as far as the whole table saw it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.features.standings.deciding import winnings
from sabacc import Event
from sabacc.cards import Die
from sabacc.saves.events import StoredShown

Kind = Literal["pot", "hand", "comeback", "shift", "streak", "beaten"]

SHORTEST_STREAK = 3  # hands


@dataclass(frozen=True)
class Feat:
    kind: Kind
    player: int
    game: str = ""  # the variant. Feats are compared only within one.
    amount: int = 0
    unit: str = ""
    hand: StoredShown | None = None
    dice: tuple[Die, ...] = ()

    @property
    def merit(self) -> tuple[int, ...]:
        """A sort key, best first."""
        return self.hand.merit if self.hand else (-self.amount,)


def in_match(events: Iterable[Event], unit: str) -> Iterator[Feat]:
    """Each one's `player` is a seat, and it has no game yet."""
    play: list[Event] = []
    streaks: Counter[int] = Counter()
    for event in (event for event in events if event.to is None):
        play.append(event)
        if not event.ends_hand:
            continue
        pots = winnings(event)
        yield from (Feat("pot", seat, amount=won, unit=unit) for seat, won in pots.items())
        winners = {event.seat} if event.seat is not None else set(event.seats)
        streaks = Counter({seat: streaks[seat] + 1 for seat in winners})
        for seat, hands in streaks.items():
            if hands >= SHORTEST_STREAK:
                yield Feat("streak", seat, amount=hands)
        paid = winners | set(pots)
        for hand in event.hands:
            yield Feat("hand", hand.seat, hand=hand)
            if hand.seat not in paid:
                yield Feat("beaten", hand.seat, hand=hand)
        spared = paid | {each.seat for each in play if each.kind == "leave"}
        caught = _caught_by_tokens(play) if unit == "chip" else _caught_by_shifts(play)
        yield from (feat for feat in caught if feat.amount and feat.player not in spared)
        play = []


def _caught_by_shifts(play: Sequence[Event]) -> Iterator[Feat]:
    """With what each had bet on the hand by then."""
    earlier: Counter[int | None] = Counter()
    this_round: Counter[int | None] = Counter()
    for event in play:
        match event.kind:
            case "bet":  # It opens a round of betting.
                earlier, this_round = earlier + this_round, Counter({event.seat: event.amount})
            case "raise":  # to this much
                this_round[event.seat] = event.amount
            case "blind" | "call":
                this_round[event.seat] += event.amount
            case "uncalled":
                this_round[event.seat] -= event.amount
            case "shift":
                for seat in event.shifted:
                    bet = earlier[seat] + this_round[seat]
                    yield Feat("shift", seat, amount=bet, unit="credit", dice=event.dice)


def _caught_by_tokens(play: Sequence[Event]) -> Iterator[Feat]:
    """Those whom a rival's shift token reached, with the chips that the round cost them."""
    caught = {seat for event in play for seat in event.shifted}
    for hand in play[-1].hands:
        if hand.chips and hand.seat in caught:
            yield Feat("shift", hand.seat, amount=hand.chips.lost + hand.chips.taxed, unit="chip")
