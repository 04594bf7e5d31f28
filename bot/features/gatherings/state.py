"""What is saved about any gathering."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import ClassVar, Literal, Self, TypeVar

from bot.common.names import FORGOTTEN, User, among
from bot.features.gatherings.policy import Booking
from bot.features.gatherings.wording import Wording
from bot.features.standings.screens.seasons import USUAL_NAMES
from bot.tables.house_rules import HouseRules, StoredRules
from bot.tables.seat import Seat
from sabacc.saves.format import Record
from sabacc.sentences import Text

MOST_PLAYERS = 64

Phase = Literal["signup", "running", "finished", "cancelled"]
Notice = Literal[
    "invite", "moved", "soon", "start", "late", "resumed", "missed", "short", "cancelled", "clash",
    "last",
]  # fmt: skip


@dataclass
class Entrant:
    user_id: int | None  # None once forgotten
    name: str
    withdrawn: bool = False
    username: str = field(default="", kw_only=True)  # for pictures, if they cannot draw the name

    @property
    def available(self) -> bool:
        return self.user_id is not None and not self.withdrawn

    def withdraw(self) -> None:
        self.withdrawn = True

    def forget_names(self) -> None:
        self.name, self.username = FORGOTTEN, ""


@dataclass(kw_only=True)
class Fixture:
    """One of a gathering's tables, and who is drawn for it. Players are indexes of entrants."""

    players: list[int]
    table_id: str
    thread_id: int | None = None
    lost: list[str] = field(default_factory=list)  # earlier tables, whose threads were deleted
    places: dict[int, int] | None = None  # once it is over; no-shows have none
    played: bool = False  # whether a hand of it was played out

    def __deepcopy__(self, _memo: object) -> Self:
        """Each change to a long night copies hundreds. No field holds one container in another."""
        return type(self)(**{name: copy(value) for name, value in vars(self).items()})


@dataclass
class Weekly:
    zone: str
    regular: str  # this week's usual time on that zone's clocks, even if it has been moved
    empty: int = 0  # how many in a row, before this one, had nobody there


@dataclass
class Schedule:
    starts_at: float
    role_id: int | None = None  # to ping at the start
    weekly: Weekly | None = None
    reminded: bool = False
    # Once its time has come. "lost" is for a time that passed after the backup that was restored.
    outcome: Literal["started", "missed", "short", "cut", "lost"] | None = None
    notice: Notice | None = None  # still to be posted
    notices: int = 0  # counts those, so that each has its own nonce
    event_id: int | None = None  # among the server's events
    listed_for: float | None = None  # the start time that the event shows
    regulars: list[int] = field(default_factory=list)  # the users who came last time
    invite_at: float | None = None  # when they are asked to this one, until they have been
    pings: dict[int, int] = field(default_factory=dict)  # how many its notices gave each member


@dataclass(kw_only=True)
class Gathering(ABC):
    KIND: ClassVar[str]  # as the standings store it
    WORDING: ClassVar[Wording]
    TAKES_LATECOMERS: ClassVar[bool] = False

    id: str
    guild_id: int
    channel_id: int
    host_id: int
    host_name: str  # A mention in an embed shows as a bare id to anyone who has not met them.
    name: str  # empty if it was given none
    rules: StoredRules
    since: float  # when the sign-up opened, or play or its current stage began
    phase: Phase = "signup"
    schedule: Schedule | None = None
    entrants: Sequence[Entrant] = field(default_factory=list)
    message_id: int | None = None  # its live message
    sent: int = 0  # counts those, so that each new message has its own nonce
    litter: list[int] = field(default_factory=list)  # earlier ones, which may need deleting
    done: bool = False  # over, with nothing left to close or post
    cut_by: list[int] = field(default_factory=list)  # the players who stopped a rival's play
    barred: list[int] = field(default_factory=list)  # users whom the host has removed
    forgetting: list[int] = field(default_factory=list)  # users to erase when it ends
    host_is_untold: bool = False  # whether a new host has yet to hear that they are host

    @property
    @abstractmethod
    def fixtures(self) -> Sequence[Fixture]:
        """Every fixture so far, settled or not."""

    @abstractmethod
    def fixture_of(self, user_id: int) -> Fixture | None:
        """The fixture in which the user plays next."""

    @abstractmethod
    def booking(self, fixture: Fixture) -> Booking: ...

    @abstractmethod
    def miss(self, now: float) -> None:
        """Called when its start time has passed without a start."""

    @property
    def planned_minutes(self) -> int | None:
        """None if it lasts until somebody has won."""
        return None

    @property
    def counts_at(self) -> float | None:
        """The time that decides which season it is in. None if that is its end."""
        return None

    def rules_for(self, fixture: Fixture) -> HouseRules:
        return self.rules

    def seats_for(self, fixture: Fixture) -> list[Seat]:
        """Those who are seated at its table without having to check in."""
        return []

    @property
    def usual_host(self) -> Entrant:
        """The host of the weeks to come, for whom this one's may only be standing in."""
        return Entrant(self.host_id, self.host_name)

    def drop_usual_host(self, user_id: int) -> None:
        """If the weeks to come are this user's, they pass to this week's host."""
        return

    def ask_again(self) -> None:
        """Called when it has moved, if answers were for the time that it had."""
        return

    @property
    def asked_again(self) -> tuple[int, ...]:
        """The users who have not answered since."""
        return ()

    def drawn_at(self, fixture: Fixture) -> float:
        return self.since

    def audience_for(self, notice: Notice | None) -> tuple[int, ...] | None:
        """Whom a notice pings, if not everyone who is expected."""
        return None

    def keeps_score_of(self, user_id: int) -> bool:
        """Whether the user has a score here, which they could shed by rejoining as a newcomer."""
        return False

    @property
    def called(self) -> Text:
        return self.name or USUAL_NAMES[self.KIND]

    @property
    def live(self) -> bool:
        return self.phase in ("signup", "running")

    @property
    def unsettled(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.places is None]

    @property
    def weekly(self) -> Weekly | None:
        return self.schedule.weekly if self.schedule else None

    @property
    def members(self) -> set[int | None]:
        known = (*self.schedule.regulars, *self.schedule.pings) if self.schedule else ()
        return {*self.hosts, *self.barred, *known, *(entrant.user_id for entrant in self.entrants)}

    @property
    def hosts(self) -> set[int | None]:
        return {self.host_id, self.usual_host.user_id}

    @property
    def channels(self) -> set[int | None]:
        """Its own, and the thread of every fixture so far."""
        return {self.channel_id, *(fixture.thread_id for fixture in self.fixtures)}

    @property
    def expected(self) -> tuple[int, ...]:
        """The users who have said that they are coming."""
        return self.users(range(len(self.entrants)))

    @property
    def has_audience(self) -> bool:
        """Whether anyone may be waiting for it. Only Discord knows who is Interested."""
        return bool(self.expected or (self.schedule and self.schedule.event_id))

    def users(self, players: Sequence[int]) -> tuple[int, ...]:
        entrants = (self.entrants[player] for player in players)
        return tuple(e.user_id for e in entrants if e.user_id and not e.withdrawn)

    def note_cut(self, user_id: int | None) -> None:
        """The user has cut a rival's play short, and so cannot win the title."""
        if (player := self.player_of(user_id)) is not None and player not in self.cut_by:
            self.cut_by.append(player)

    def player_of(self, user_id: int | None) -> int | None:
        found = (n for n, e in enumerate(self.entrants) if user_id and e.user_id == user_id)
        return next(found, None)

    def name_for(self, user: User) -> str:
        others = [entrant.name for entrant in self.entrants if entrant.user_id != user.id]
        host = [self.host_name] * (user.id != self.host_id)
        return among(user.name, user.username, (*host, *others))

    def shown_in(self, message_id: int | None, sent: int, litter: list[int]) -> None:
        self.message_id, self.sent, self.litter = message_id, sent, litter

    def mark_done(self) -> None:
        self.done = True


G = TypeVar("G", bound=Gathering)


def upgrade_released(gathering: Record, usual_name: str) -> None:
    """The shared part of each kind's upgrade from the format of version 0.2."""
    gathering.update(litter=[], cut_by=[], barred=[], forgetting=[], host_is_untold=False)
    if gathering["schedule"]:
        gathering["schedule"].update(regulars=[], invite_at=None, pings={})
    if gathering["name"] == usual_name:
        gathering["name"] = ""
    if not gathering["host_id"]:
        gathering["host_name"] = FORGOTTEN
    for entrant in gathering["entrants"]:
        entrant["username"] = ""
        if entrant["user_id"] is None:
            entrant["name"] = FORGOTTEN
