"""A copy of a table that is being changed. It counts for nothing until it is committed."""

from dataclasses import dataclass, field

from bot.tables import talk
from bot.tables.policy import Phase, Reason
from bot.tables.seat import Shift
from bot.tables.table import Table
from sabacc import Event, Move

LONGEST_BEAT = 2  # seconds


def pause_after(event: Event, pace: float) -> float:
    """The seconds in which to read how a hand ended: two beats, and one for each hand shown."""
    return min(pace, LONGEST_BEAT) * (2 + len(event.hands)) if event.ends_hand else 0


@dataclass(slots=True)
class Draft:
    table: Table
    now: float
    pace: float = 0  # the seconds that a droid takes. With none, nothing pauses.
    events: list[Event] = field(default_factory=list)
    decision: tuple[int, Move] | None = None  # the seat and move of a person who plays alone

    def tell(self, *events: Event) -> None:
        events = tuple(map(self.table.policy.hear, events))
        self.events += events
        self.table.events += len(events)
        seats = self.table.seats
        for event in events:
            for shown in event.hands:
                seats[shown.seat].note(shown)
            for seat in event.shifted:
                seats[seat].shifts += seats[seat].human
            if event.ends_hand and self.table.phase == "playing":
                pause = pause_after(event, self.pace)
                if pause := self.table.policy.waits_for_player or pause:
                    self.table.resumes_at = self.now + pause
            if event.kind == "dealt" and event.to is not None:
                seats[event.to].dealt += 1
                if event.before and seats[event.to].human:
                    seats[event.to].shift = Shift(event.deal, event.before)
        self._let_droids_speak([e for e in events if e.to is None and e.kind in talk.HEARD])

    def _let_droids_speak(self, public: list[Event]) -> None:
        table = self.table
        if (public or not table.talk) and any(personas := talk.speakers(table.seats)):
            places = result.places if (result := table.match.result) else ()
            known = talk.Onlooker(table.id, personas, public, table.match.view(None), places)
            table.talk = talk.hear(table.talk or talk.greet(known), known)

    def enter(self, phase: Phase, reason: Reason | None = None) -> None:
        """Change phase. Every clock stops."""
        table = self.table
        table.phase, table.reason, table.since, table.resumes_at = phase, reason, self.now, None
        table.extended_by = 0
        for seat in table.seats:
            seat.stop_clock()
        for user_id in () if table.live else table.forgetting:
            table.erase(user_id)
