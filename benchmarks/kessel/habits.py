"""Simple ways to play Kessel that a regular might find. Each uses only what a player sees."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import combinations

import sabacc
from sabacc import Move, Offer, View
from sabacc.kessel import hands
from sabacc.kessel.droid.casual import takes_a_chip
from sabacc.kessel.droid.seat import Seat
from sabacc.kessel.droid.threats import EXCHANGE, FAVOUR, SPOILERS
from sabacc.kessel.tokens import TAXES


def _exposed(seat: Seat) -> bool:
    return seat.faces_tokens and any(map(seat.turns_of, seat.rivals))


def _fears_exchange(seat: Seat) -> bool:
    played = (seat.facts.conduct[rival].played for rival in seat.rivals)
    held = any(EXCHANGE not in keys for keys in played)
    return held and seat.faces_tokens and not seat.immune(seat.number)


def _within(gap: int, seat: Seat) -> bool:
    worth = hands.worth(seat.hand, seat.effects)
    return worth.number <= gap if worth.key == "difference" else worth.key != "unrolled"


def _leads(seat: Seat) -> bool:
    rivals = (seat.view.seats[rival] for rival in seat.rivals)
    return all(seat.stock + seat.pot > rival.stack + rival.staked for rival in rivals)


# Whether to stand, or None to do as the droid would.
STANCES: dict[str, Callable[[Seat], bool | None]] = {
    "": lambda seat: None,
    "never stand while it holds a token": lambda seat: False if seat.faces_tokens else None,
    "stand only when no Audit can follow": lambda seat: False if _exposed(seat) else None,
    "always stand": lambda seat: True,
    "stand on the first turn": lambda seat: seat.view.round == 1 or None,
    "draw on the first turn": lambda seat: False if seat.view.round == 1 else None,
    "stand on any pair, and only then": lambda seat: _within(0, seat),
    "stand on a difference of 1": lambda seat: _within(1, seat) or None,
    "stand while holding an exchange": lambda seat: seat.can_play(EXCHANGE) or None,
    "stand while it may exchange": lambda seat: _fears_exchange(seat) or None,
    "stand while it holds a token": lambda seat: seat.faces_tokens or None,
    "stand when ahead": lambda seat: _leads(seat) or None,
}


def _ambush(seat: Seat, key: str) -> bool | None:
    if key in SPOILERS:
        return not seat.later and (key == "exhaustion" or not _within(0, seat))
    return takes_a_chip(seat, key) if key in TAXES else key == "immunity" or None


# Whether to play a token now, or None to leave it to the droid.
TIMINGS: dict[str, Callable[[Seat, str], bool | None]] = {
    "": lambda seat, key: None,
    "play tokens at once": lambda seat, key: key not in TAXES or takes_a_chip(seat, key),
    "tax at once, and spoil on the last turn": _ambush,
    "shelter from the first turn": lambda seat, key: key == "immunity" or None,
    "keep tokens for the last turn": lambda seat, key: False if seat.later else None,
    "keep tokens for the second round": lambda seat, key: None if seat.view.deal > 1 else False,
}

# Any three of the five strongest, and the other ways to choose nothing but taxes.
PICKS = [*combinations(list(FAVOUR)[:5], 3)] + [
    ("target-tariff", "general-tariff", third)
    for third in ("target-audit", "general-audit", "direct-transaction", "immunity")
]
PICKS.append(("target-audit", "general-audit", "target-tariff"))


@dataclass(frozen=True)
class Habit:
    stance: str = ""
    timing: str = ""
    picks: tuple[str, ...] = ()

    def __str__(self) -> str:
        picks = f"choose {', '.join(self.picks)}" if self.picks else ""
        return "; ".join(filter(None, (self.stance, self.timing, picks))) or "none"


class Regular:
    """Plays as a droid of some level does, but for a habit."""

    def __init__(self, habit: Habit, level: str, seed: int) -> None:
        self._habit, self._droid = habit, sabacc.droid(level, seed)

    def choose(self, view: View) -> Move:
        seat, habit = Seat(view), self._habit
        if seat.view.phase == "tokens" and habit.picks:
            return Move("tokens", habit.picks)
        if seat.view.phase != "draw":
            return self._droid.choose(view)
        now = {o.key: TIMINGS[habit.timing](seat, o.token) for o in view.offers if o.token}
        if due := [offer for offer in view.offers if now.get(offer.key)]:
            return _play(max(due, key=_urgency))
        stands = STANCES[habit.stance](seat) if "draw:0" in seat.offers else None
        barred = {None: "", True: "draw", False: "stand"}[stands]
        offers = tuple(o for o in view.offers if o.verb != barred and now.get(o.key) is None)
        move = self._droid.choose(replace(view, offers=offers))
        if move.key in {offer.key for offer in offers}:
            return move
        return Move(f"draw:{int(seat.hand[1] > seat.hand[0])}")  # The lesser droids insist.


def _urgency(offer: Offer) -> float:
    assert offer.token is not None
    return 9 if offer.token in (*SPOILERS, "immunity") else TAXES.get(offer.token, 0)


def _play(offer: Offer) -> Move:
    return Move(offer.key, (offer.pick.choices[0].key,) if offer.pick else ())
