"""What is saved about a table."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from bot.tables.house_rules import HouseRules
from bot.tables.refusal import Refusal
from sabacc import Event
from sabacc.advice import Level
from sabacc.game import AnyGame
from sabacc.view import Shown
from sabacc.words import spread

AWAY_AFTER = 2  # timeouts in a row
LOG_LINES = 6

Phase = Literal["lobby", "playing", "paused", "finished", "closed"]
Reason = Literal["host", "away", "short", "idle", "empty", "replaced", "gone", "walkover"]

# The game is saved beside the table's record, by the rules package.
_Apart = GetPydanticSchema(lambda *_: core_schema.any_schema())


@dataclass(frozen=True, slots=True)
class User:
    """Whoever is asking."""

    id: int
    name: str
    moderator: bool = False


@dataclass(slots=True)
class Seat:
    user_id: int | None  # None for a droid, unless it has taken over from a leaver
    name: str
    droid: Level | None = None
    prompt: int = 0  # counts the questions put to this seat, so that no answer counts twice
    deadline: float | None = None
    remind_at: float | None = None
    timeouts: int = 0
    left: bool = False
    forfeit: bool = False  # left while still in the match
    handed_over: int | None = None  # the last event before a droid took the seat
    shifts: int = 0
    best_hand: str | None = None
    best_merit: tuple[int, ...] = ()

    def note(self, shown: Shown) -> None:
        if self.human and (self.best_hand is None or shown.merit < self.best_merit):
            self.best_hand, self.best_merit = f"{spread(shown.cards)}: {shown.worth}", shown.merit

    @property
    def human(self) -> bool:
        return self.user_id is not None and not self.left

    @property
    def away(self) -> bool:
        return self.timeouts >= AWAY_AFTER


@dataclass(frozen=True, slots=True)
class Booking:
    """A table that a tournament has set aside for some of its players."""

    tournament_id: str
    channel_id: int  # where its bracket is
    title: str
    invited: tuple[int, ...]
    advance: int  # how many go through
    earlier: tuple[str, ...] = ()  # the tables where its match began, in threads since deleted


@dataclass(slots=True)
class Table:
    id: str
    guild_id: int
    channel_id: int
    host_id: int
    rules: HouseRules
    seats: list[Seat]
    since: float  # when its phase began, or its lobby was last touched
    phase: Phase = "lobby"
    reason: Reason | None = None  # why it is paused or closed
    barred: tuple[int, ...] = ()  # kicked, and not welcome back
    ends_at: float | None = None  # when an open table's last hand is to be called
    booking: Booking | None = None
    version: int = 0
    events: int = 0
    log: tuple[str, ...] = ()
    game: Annotated[AnyGame | None, _Apart, Field(exclude=True)] = None

    @property
    def live(self) -> bool:
        return self.phase in ("lobby", "playing", "paused")

    @property
    def match(self) -> AnyGame:
        assert self.game is not None
        return self.game

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def members(self) -> set[int]:
        seated = (seat.user_id for seat in self.seats)
        invited = self.booking.invited if self.booking else ()
        return set(filter(None, (self.host_id, *seated, *self.barred, *invited)))

    @property
    def is_open(self) -> bool:
        return self.game is not None and self.game.is_open

    @property
    def droid_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.droid]

    @property
    def hints(self) -> bool:
        alone = sum(seat.human for seat in self.seats) == 1
        return {"solo": alone, "on": True, "off": False}[self.rules.table.hints]

    @property
    def advice_to_latecomers(self) -> str:
        return "You can watch." if self.booking else "You can join the next match."

    def seat_of(self, user_id: int) -> int | None:
        seats = enumerate(self.seats)
        return next((n for n, seat in seats if seat.user_id == user_id and not seat.left), None)

    def require_seat(self, user: User) -> int:
        seat = self.seat_of(user.id)
        if seat is None:
            joinable = self.phase == "lobby" or self.is_open
            advice = "Press Join first." if joinable else self.advice_to_latecomers
            raise Refusal(f"You have no seat at this table. {advice}")
        return seat

    def require_host(self, user: User, deed: str) -> None:
        if user.id != self.host_id and not user.moderator:
            host = [seat.name for seat in self.seats if seat.user_id == self.host_id]
            named = ", {0}," if host else ""
            raise Refusal(f"Only the host{named} or someone with Manage Messages can {deed}.", host)

    def require_live(self) -> None:
        if not self.live:
            raise Refusal("This table is over. Open another with `/sabacc start`.")

    def require_dealt(self) -> None:
        self.require_live()
        if self.game is None:
            raise Refusal("No cards are out yet. The host starts the match with Deal.")

    def copy(self) -> "Table":
        seats = [replace(seat) for seat in self.seats]
        return replace(self, seats=seats, game=self.game.copy() if self.game else None)


@dataclass(slots=True)
class Draft:
    """A copy of a table that is being changed. It counts for nothing until it is committed."""

    table: Table
    now: float
    events: list[Event] = field(default_factory=list)

    def tell(self, *events: Event) -> None:
        self.events += events
        self.table.events += len(events)
        lines = (event.text for event in events if event.to is None)
        self.table.log = (*self.table.log, *lines)[-LOG_LINES:]
        seats = self.table.seats
        for event in events:
            for shown in event.hands:
                seats[shown.seat].note(shown)
            for seat in event.shifted:
                seats[seat].shifts += seats[seat].human

    def enter(self, phase: Phase, reason: Reason | None = None) -> None:
        """Change phase. Every clock stops."""
        self.table.phase, self.table.reason, self.table.since = phase, reason, self.now
        for seat in self.table.seats:
            seat.deadline = seat.remind_at = None
