"""What the droids say at a table, and when.

It is given no game, only public events and what a spectator sees. So no line can give a card away.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.tables.lines import LINES, Occasion
from bot.tables.seat import Seat
from sabacc import Event, View
from sabacc.events import Shown
from sabacc.options import is_open_table
from sabacc.ranking import Worth

HEARD = {"deal", "bet", "raise", "shift", "token", "showdown", "walkover", "out"}  # kinds of event
_MOST_HANDS = 5  # A showdown of more leaves a phone no room for a line.
_BIG_SHARE = 8  # A big win gains one part in so many of the credits that its winner brought.
_BIG_CHIPS = 3  # what a big win costs the others, in Kessel
_POOR_TAX = 2  # is paid there only by a hand with no pair
_FAR_BEHIND = 3  # points. A hand that loses by fewer was no bluff.


@dataclass(frozen=True, slots=True)
class Line:
    seat: int
    occasion: Occasion
    number: int  # among its persona's lines for that occasion
    # The rest find the event that it answers.
    kind: str
    how: str
    deal: int
    round: int

    def answers(self, event: Event) -> bool:
        same_seat = event.kind != "token" or event.seat == self.seat
        same = (self.kind, self.how) == (event.kind, event.how)
        return same and same_seat and (self.deal, self.round) == (event.deal, event.round)

    @property
    def ends_hand(self) -> bool:
        return self.kind in ("showdown", "walkover")


@dataclass(frozen=True, slots=True)
class Talk:
    said: tuple[Line, ...] = ()
    bettor: int | None = None  # the last to bet or raise since the deal or a shift
    muted: bool = False  # by its server


class Onlooker(NamedTuple):
    """What anybody could know, once some events have happened."""

    table_id: str  # Lines differ from match to match by this, and not by the game's chance.
    personas: Sequence[str]  # by seat, and empty for those who do not speak
    events: Sequence[Event]
    view: View
    places: Sequence[int]  # by seat, if the match is over


def persona_at(seat: Seat) -> str:
    """A droid that plays under a character's name has no face or voice of its own."""
    return "" if seat.character else seat.persona


def speakers(seats: Sequence[Seat]) -> list[str]:
    """Nobody interrupts people who are role-playing."""
    in_character = any(seat.character for seat in seats)
    return ["" if in_character or seat.left else seat.persona for seat in seats]


def greet(known: Onlooker) -> Talk:
    """As the match begins, which in Kessel may be before its first deal."""
    return hear(Talk(), known._replace(events=[Event("deal", deal=1)]))


def hear(talk: Talk, known: Onlooker) -> Talk:
    """A hand has at most one line while it is played, and one as it ends."""
    for event in known.events:
        this_hand = (line for line in talk.said if line.deal == event.deal)
        may_speak = all(line.ends_hand != event.ends_hand for line in this_hand)
        if may_speak and (line := _choose(talk, event, known)):
            talk = replace(talk, said=(*talk.said, line))
        if event.kind in ("bet", "raise"):
            talk = replace(talk, bettor=event.seat)
        elif event.kind in ("deal", "shift"):
            talk = replace(talk, bettor=None)
    return talk


def _choose(talk: Talk, event: Event, known: Onlooker) -> Line | None:
    """For the first occasion with a line left, from whoever has said least."""
    used = {(known.personas[line.seat], line.occasion, line.number) for line in talk.said}

    def turn(line: Line) -> tuple[int, float]:
        spoken = sum(other.seat == line.seat for other in talk.said)
        return spoken, Random(f"{known.table_id} {line}").random()

    for occasion, seats in _occasions(talk, event, known):
        unused = [
            Line(seat, occasion, number, event.kind, event.how, event.deal, event.round)
            for seat in seats
            if (persona := known.personas[seat])
            for number in range(len(LINES[persona][occasion]))
            if (persona, occasion, number) not in used
        ]
        if unused:
            return min(unused, key=turn)
    return None


def _occasions(
    talk: Talk, event: Event, known: Onlooker
) -> Iterator[tuple[Occasion, Sequence[int]]]:
    """Each with the seats that it befalls, the weightiest first."""
    if event.kind == "deal" and event.deal == 1:
        yield "greeting", range(len(known.personas))
    elif event.kind == "shift":
        yield "shift", event.shifted
    elif event.kind == "token" and event.seat is not None:
        yield "token", [event.seat]
    elif event.ends_hand and len(event.hands) <= _MOST_HANDS:
        places = known.places if event.deal == known.view.deal else ()
        yield "victory", [seat for seat, place in enumerate(places) if place == 1]
        yield "defeat", [seat for seat, place in enumerate(places) if place > 1]
        yield "defeat", _knocked_out(event, known)
        yield "caught", _caught(event.hands, talk.bettor) if event.hands else ()
        yield "big win", _big_winners(event, known.view)


def _knocked_out(ending: Event, known: Onlooker) -> list[int]:
    if is_open_table(known.view.options):  # A droid rebuys at once.
        return []
    news = *ending.parts, *(event for event in known.events if event.deal == ending.deal)
    return [event.seat for event in news if event.kind == "out" and event.seat is not None]


def _caught(hands: Sequence[Shown], bettor: int | None) -> list[int]:
    """The worst hand's seat, if it bet and lost by far. In Kessel, any poor hand counts."""
    best, worst = hands[0], hands[-1]
    if worst.chips:
        caught = worst.chips.taxed >= _POOR_TAX
    else:
        caught = worst.seat == bettor and _points_behind(worst.rank, best.rank) >= _FAR_BEHIND
    return [worst.seat] if caught and not worst.won else []


def _points_behind(worst: Worth | None, best: Worth | None) -> int:
    """From the target, where there is one. In the other games, a total's sign hardly matters."""
    if worst is None or best is None:
        return 0
    return worst.off - best.off if worst.off else abs(abs(worst.number) - abs(best.number))


def _big_winners(ending: Event, view: View) -> Sequence[int]:
    winners = ending.winners
    if view.unit == "win":  # With no betting, each hand is as big as any other.
        return winners
    if view.unit == "chip":
        cost = sum(hand.chips.lost + hand.chips.taxed for hand in ending.hands if hand.chips)
        return winners if cost >= _BIG_CHIPS else ()
    gains = {hand.seat: hand.net or 0 for hand in ending.hands}
    unshown = ending.amount // 2  # Up to half of a pot was its winner's own.
    return [n for n in winners if gains.get(n, unshown) * _BIG_SHARE >= view.seats[n].bought]
