"""What is saved about a table."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from bot.common.names import among, told_apart
from bot.common.refusal import Refusal
from bot.common.strangers import FORGOTTEN
from bot.tables.house_rules import HouseRules
from bot.tables.scene import Scene, with_one_hand
from bot.tables.stored_rules import StoredRules
from sabacc.advice import Level
from sabacc.cards import spread
from sabacc.events import Shown
from sabacc.game import AnyGame
from sabacc.open_tables import is_open_table

AWAY_AFTER = 2  # timeouts in a row
SLOW_TURN = 5 * 60  # With turns longer than this, nobody is watching the channel.
NO_SERVER = 0  # the `guild_id` of a private table
PRIVATE_LIFE = 30 * 24 * 60 * 60  # how long one waits for its player
REMOVED = "The host removed you from this table. You can join the next one."

Order = Literal["stand", "check", "check-fold"]
Phase = Literal["lobby", "playing", "paused", "finished", "closed"]
Reason = Literal[
    "host",
    "away",
    "short",
    "idle",
    "empty",
    "replaced",
    "gone",
    "walkover",
    "removal",
    "company",
    "time",
]

# The game is saved beside the table's record, by the rules package.
_Apart = GetPydanticSchema(lambda *_: core_schema.any_schema())


@dataclass(frozen=True, slots=True)
class User:
    """Whoever is asking."""

    id: int
    name: str
    moderator: bool = False
    username: str = ""  # unique on Discord, as a name is not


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
    dealt: int = 0  # counts its new hands, shifts included, so that no order is for older cards
    orders: tuple[Order, ...] = ()  # moves in advance
    plays_at: float | None = None  # when one of those is to be played
    hints: bool = False
    seen: int = 0  # the last event before its player's latest move
    removed: bool = False  # by the host
    held: int | None = None  # its place when it was removed, or removed another
    stepped_in: bool = False  # ended the match early, removed a player, or kept it paused
    character: str = ""  # its name in a scene
    purse: int | None = None  # its own credits or chips in a scene

    @property
    def called(self) -> str:
        return self.character or self.name

    def note(self, shown: Shown) -> None:
        if self.human and (self.best_hand is None or shown.merit < self.best_merit):
            self.best_hand, self.best_merit = f"{spread(shown.cards)}: {shown.worth}", shown.merit

    @property
    def human(self) -> bool:
        return self.user_id is not None and not self.left

    @property
    def asked(self) -> bool:
        return self.deadline is not None and self.plays_at is None

    def stop_clock(self) -> None:
        self.deadline = self.remind_at = self.plays_at = None

    @property
    def away(self) -> bool:
        return self.timeouts >= AWAY_AFTER


@dataclass(frozen=True, slots=True)
class Booking:
    """A table that a tournament or a game night has set aside for some of its players."""

    gathering_id: str
    channel_id: int  # where its bracket or its standings are
    title: str
    invited: tuple[int, ...]
    advance: int  # how many go through, in a tournament
    earlier: tuple[str, ...] = ()  # the tables where its match began, in threads since deleted
    kind: Literal["tournament", "night"] = "tournament"

    @property
    def occasion(self) -> str:
        return "game night" if self.kind == "night" else "tournament"


@dataclass(slots=True)
class Table:
    id: str
    guild_id: int
    channel_id: int
    host_id: int
    rules: StoredRules
    seats: list[Seat]
    since: float  # when its phase began, or its lobby was last touched
    phase: Phase = "lobby"
    reason: Reason | None = None  # why it is paused or closed
    barred: tuple[int, ...] = ()  # kicked, and not welcome back
    ends_at: float | None = None  # when an open table's last hand is to be called
    booking: Booking | None = None
    version: int = 0
    events: int = 0
    resumes_at: float | None = None  # While this is set, a showdown has the channel to itself.
    forgetting: tuple[int, ...] = ()  # users to erase when it ends
    scene: Scene | None = None
    extended_by: float = 0  # the seconds that its players have added to this pause
    unplayed: bool = False  # It ended because someone left its first hand.
    game: Annotated[AnyGame | None, _Apart, Field(exclude=True)] = None

    @property
    def live(self) -> bool:
        return self.phase in ("lobby", "playing", "paused")

    @property
    def private(self) -> bool:
        """Whether it is one player's, against droids in a DM."""
        return self.guild_id == NO_SERVER

    @property
    def moved(self) -> bool:
        """Whether it lost its thread, and left its match to go on in another."""
        return self.booking is not None and self.phase == "closed" and self.reason == "gone"

    @property
    def slow(self) -> bool:
        """Whether it is played by post."""
        return not self.private and self.rules.table.turn_seconds > SLOW_TURN

    @property
    def match(self) -> AnyGame:
        assert self.game is not None
        return self.game

    @property
    def names(self) -> list[str]:
        """As they are shown."""
        return list(told_apart(tuple(seat.called for seat in self.seats)))

    @property
    def host_name(self) -> str | None:
        """Their own, and not their character's."""
        seats = zip(self.seats, self.names, strict=True)
        seated = (s.name if s.character else name for s, name in seats if s.user_id == self.host_id)
        return next(seated, self.scene.host_name if self.scene else None)

    def name_for(self, user: User) -> str:
        others = (n for s in self.seats if s.user_id != user.id for n in (s.name, s.called))
        return among(user.name, user.username, (FORGOTTEN, *others))

    @property
    def members(self) -> set[int]:
        seated = (seat.user_id for seat in self.seats)
        invited = self.booking.invited if self.booking else ()
        return set(filter(None, (self.host_id, *seated, *self.barred, *invited, *self.forgetting)))

    @property
    def is_open(self) -> bool:
        return self.game is not None and self.game.is_open

    @property
    def under_way(self) -> bool:
        """Whether a hand has been played out."""
        game = self.game
        if game is None:
            return False
        if game.view().deal > 1:
            return True
        # An open table outlasts a first hand that all but one walked out of.
        deserted = is_open_table(game.options) and sum(not s.forfeit for s in self.seats) < 2
        showdown = any(seat.best_hand for seat in self.seats)
        return not game.waiting_on and (showdown or not deserted)

    @property
    def droid_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.droid]

    @property
    def alone(self) -> bool:
        return sum(seat.human for seat in self.seats) == 1

    @property
    def rules_in_play(self) -> HouseRules:
        """With the length of the match worked out for those seated."""
        if self.game:
            return replace(self.rules, chosen=dict(self.game.options))
        rules = self.rules.for_players(len(self.seats))
        return with_one_hand(rules) if self.scene and self.scene.single_hand else rules

    @property
    def advice_to_latecomers(self) -> str:
        if self.booking and self.booking.kind == "night":
            return f"For a seat, press Sit down in <#{self.booking.channel_id}>."
        return "You can watch." if self.booking else "You can join the next match."

    def seat_of(self, user_id: int) -> int | None:
        seats = enumerate(self.seats)
        return next((n for n, seat in seats if seat.user_id == user_id and not seat.left), None)

    def waits_for(self, user_id: int) -> bool:
        seat = self.seat_of(user_id)
        between_hands = self.private and self.resumes_at is not None
        return seat is not None and (self.seats[seat].asked or between_hands)

    def require_seat(self, user: User) -> int:
        seat = self.seat_of(user.id)
        if seat is None and user.id in self.barred:
            raise Refusal(REMOVED)
        if seat is None and self.scene and user.id == self.host_id:
            raise Refusal("You run this table without a seat. `/sabacc host` pauses or ends it.")
        if seat is None:
            joinable = self.phase == "lobby" or self.is_open
            advice = "Press Join first." if joinable else self.advice_to_latecomers
            raise Refusal(f"You have no seat at this table. {advice}")
        return seat

    def require_host(self, user: User, deed: str) -> None:
        if user.id != self.host_id and not user.moderator:
            host = [self.host_name] if self.host_name else []
            named = ", {0}," if host else ""
            raise Refusal(f"Only the host{named} or someone with Manage Messages can {deed}.", host)

    def require_live(self) -> None:
        if not self.live:
            raise Refusal("This table is over. Open another with `/sabacc start`.")

    def require_dealt(self) -> None:
        self.require_live()
        if self.game is None:
            raise Refusal("No cards are out yet. The host starts the match with Deal.")

    def erase(self, user_id: int) -> None:
        for seat in self.seats:
            if seat.user_id == user_id:
                seat.user_id, seat.name, seat.character, seat.left = None, FORGOTTEN, "", True
        self.barred = tuple(other for other in self.barred if other != user_id)
        self.forgetting = tuple(other for other in self.forgetting if other != user_id)
        if self.booking:
            invited = tuple(other for other in self.booking.invited if other != user_id)
            self.booking = replace(self.booking, invited=invited)
        if self.host_id == user_id:
            self.host_id = 0
            self.scene = self.scene and replace(self.scene, host_name=FORGOTTEN)

    def copy(self) -> "Table":
        seats = [replace(seat) for seat in self.seats]
        return replace(self, seats=seats, game=self.game.copy() if self.game else None)
