"""What each seat has done in this hand. It is noted from public events, so it holds no secret."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from sabacc.cards import Card, Side
from sabacc.events import Event, Kind

_BETS: set[Kind] = {"blind", "check", "call", "bet", "raise", "fold"}
# A discard is no action of its own: it belongs to its draw.
_ACTIONS = _BETS | {"stand", "draw", "take", "junk", "protect", "ready", "call-hand", "token"}


@cache
def clockwise(first: int, seats: int) -> tuple[int, ...]:
    return (*range(first, seats), *range(first))


@dataclass(frozen=True, slots=True)
class LastAction:
    """Its fields mean what they do in its event."""

    kind: Kind
    how: str
    amount: int
    all_in: bool
    card: Card | None
    side: Side | None
    token: str | None


_last_action = lru_cache(maxsize=2048)(LastAction)  # A frozen dataclass is slow to build.


@dataclass(slots=True)
class Turns:
    last: dict[int, LastAction] = field(default_factory=dict)  # by seat
    drew: dict[int, dict[int, bool]] = field(default_factory=dict)  # by seat, then by round
    bettor: int | None = None

    def note(self, event: Event) -> None:
        seat, kind = event.seat, event.kind
        if kind not in _ACTIONS or seat is None or event.to is not None:
            if kind == "deal":
                self.last, self.drew, self.bettor = {}, {}, None
            return
        card = event.cards[0] if kind in {"take", "protect"} else None
        token = event.tokens[0] if event.tokens else None
        self.last[seat] = _last_action(
            kind, event.how, event.amount, event.all_in, card, event.side, token
        )
        if kind in {"bet", "raise"}:
            self.bettor = seat
        elif kind in {"stand", "draw", "take"} and event.how != "play-on":
            self.drew.setdefault(seat, {})[event.round] = kind != "stand"

    def draws(self, seat: int, rounds: int) -> tuple[bool | None, ...]:
        drew = self.drew.get(seat)
        if not drew:
            return (None,) * rounds
        missing = () if rounds in drew else (None,)
        if len(drew) + len(missing) == rounds:  # as it usually is, which is much quicker
            return tuple(drew.values()) + missing
        return tuple(map(drew.get, range(1, rounds + 1)))
