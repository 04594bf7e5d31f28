"""What is saved about a table."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field, GetPydanticSchema
from pydantic_core import core_schema

from bot.common.names import FORGOTTEN, User, among, narrowed, shown, told_apart
from bot.common.refusal import Refusal
from bot.screens.text import bold
from bot.tables.house_rules import HouseRules, StoredRules
from bot.tables.policy import Ordinary, Phase, Reason, StoredPolicy
from bot.tables.seat import Seat
from bot.tables.summary import Summary
from bot.tables.talk import Talk
from sabacc.game import AnyGame
from sabacc.options import is_open_table
from sabacc.sentences import Sentence, Text

SLOW_TURN = 5 * 60  # seconds
SHORT_NAME = 14  # letters
NO_SERVER = 0  # the `guild_id` of a table in a DM
PLAYER = 0  # the seat of its one player
REMOVED = Sentence("The host removed you from this table. You can join the next one.")
# Translators (each): {host} is "the host" or "the host, Ana,". Manage Messages is Discord's.
_HOST_ONLY = {
    "deal": Sentence("Only {host} or someone with Manage Messages can deal."),
    "rules": Sentence("Only {host} or someone with Manage Messages can change the house rules."),
    "droids": Sentence("Only {host} or someone with Manage Messages can add or remove droids."),
    "kick": Sentence("Only {host} or someone with Manage Messages can kick a player."),
    "pause": Sentence("Only {host} or someone with Manage Messages can pause the table."),
    "resume": Sentence("Only {host} or someone with Manage Messages can resume the table."),
    "last-hand": Sentence("Only {host} or someone with Manage Messages can call the last hand."),
    "end": Sentence("Only {host} or someone with Manage Messages can end the table."),
}

# The game is saved beside the table's record, by the rules package.
_Apart = GetPydanticSchema(lambda *_: core_schema.any_schema())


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
    policy: StoredPolicy = field(default_factory=Ordinary)
    version: int = 0
    events: int = 0
    resumes_at: float | None = None  # While this is set, play is paused on a showdown.
    forgetting: tuple[int, ...] = ()  # users to erase when it ends
    extended_by: float = 0  # the seconds that its players have added to this pause
    unplayed: bool = False  # It ended because someone left its first hand.
    newcomers: tuple[int, ...] = ()  # users who have joined, of whom its host has yet to hear
    announced: tuple[int, ...] = ()  # those of whom the host has heard, with 0 for the forgotten
    talk: Talk | None = None
    summary: Summary | None = None  # once it has finished
    game: Annotated[AnyGame | None, _Apart, Field(exclude=True)] = None

    @property
    def live(self) -> bool:
        return self.phase in ("lobby", "playing", "paused")

    @property
    def timed(self) -> bool:
        """Whether its turns have a clock."""
        return self.policy.waits_for_player is None

    @property
    def turn_length(self) -> float:
        return self.policy.waits_for_player or self.rules.table.turn_seconds

    @property
    def moved(self) -> bool:
        """Whether it lost its thread, and left its match to go on in another."""
        return bool(self.policy.home_channel) and self.phase == "closed" and self.reason == "gone"

    @property
    def slow(self) -> bool:
        """Whether its turns are so long that nobody watches the channel."""
        return self.timed and self.rules.table.turn_seconds > SLOW_TURN

    @property
    def match(self) -> AnyGame:
        assert self.game is not None
        return self.game

    @property
    def names(self) -> list[Text]:
        return list(told_apart(tuple(seat.called for seat in self.seats)))

    def short_names(self, most: int = SHORT_NAME) -> list[Text]:
        """For lines that must not wrap on a phone."""
        return list(told_apart(tuple(narrowed(seat.called, most) for seat in self.seats), most))

    @property
    def host_name(self) -> Text | None:
        """The host's own name, and not their character's."""
        for seat, name in zip(self.seats, self.names, strict=True):
            if seat.user_id == self.host_id:
                return shown(seat.name) if seat.character else name
        return None if self.policy.host_name is None else shown(self.policy.host_name)

    def naming(self, user: User) -> User:
        """The user, under a name that cannot pass for another's at this table."""
        others = (n for s in self.seats if s.user_id != user.id for n in (s.name, s.called))
        return replace(user, name=among(user.name, user.username, others))

    @property
    def members(self) -> set[int]:
        seated = (seat.user_id for seat in self.seats)
        listed = *self.barred, *self.policy.invited, *self.newcomers, *self.announced
        return set(filter(None, (self.host_id, *seated, *listed, *self.forgetting)))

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
    def people(self) -> int:
        """How many are seated now."""
        return sum(seat.human for seat in self.seats)

    @property
    def alone(self) -> bool:
        return self.people == 1

    @property
    def rules_in_play(self) -> HouseRules:
        """With the length of the match worked out for those seated."""
        if self.game:
            return replace(self.rules, chosen=dict(self.game.options))
        return self.policy.rules(self.rules.for_players(len(self.seats)))

    def seat_of(self, user_id: int) -> int | None:
        seats = enumerate(self.seats)
        return next((n for n, seat in seats if seat.user_id == user_id and not seat.left), None)

    def waits_for(self, user_id: int) -> bool:
        seat = self.seat_of(user_id)
        between_hands = not self.timed and self.resumes_at is not None
        return seat is not None and (self.seats[seat].asked or between_hands)

    def require_seat(self, user: User) -> int:
        seat = self.seat_of(user.id)
        if seat is None and user.id in self.barred:
            raise Refusal(REMOVED)
        if seat is None and self.policy.host_name is not None and user.id == self.host_id:
            raise Refusal("You run this table without a seat. `/sabacc host` pauses or ends it.")
        may_join = self.phase == "lobby" and not self.policy.seats_the_invited
        if seat is None and (may_join or self.is_open):
            raise Refusal("You have no seat at this table. Press Join first.")
        if seat is None:
            advice = self.policy.advice_to_latecomers()
            # Translators: {advice} is a whole sentence.
            raise Refusal("You have no seat at this table. {advice}", advice=advice)
        return seat

    def require_host(self, user: User, deed: str | Sentence) -> None:
        """`deed` is a key of `_HOST_ONLY`, or a refusal like those."""
        if user.id != self.host_id and not user.moderator:
            name = self.host_name
            # Translators (each): Fills {host} in "Only {host} or someone with…". Any gender.
            host = Sentence("the host, {name},", name=bold(name)) if name else Sentence("the host")
            refusal = deed if isinstance(deed, Sentence) else _HOST_ONLY[deed]
            raise Refusal(refusal.filled(host=host))

    def require_live(self) -> None:
        if not self.live:
            raise Refusal("This table is over. Open another with `/sabacc start`.")

    def require_dealt(self) -> None:
        self.require_live()
        if self.game is None:
            raise Refusal(self.policy.advice_before_the_deal())

    def erase(self, user_id: int) -> None:
        for number, seat in enumerate(self.seats):
            if seat.user_id == user_id:
                self.summary = self.summary and self.summary.without(number)
                seat.user_id, seat.left = None, True
                seat.forget_names()
        self.barred = tuple(other for other in self.barred if other != user_id)
        self.forgetting = tuple(other for other in self.forgetting if other != user_id)
        self.policy.invited = tuple(other for other in self.policy.invited if other != user_id)
        self.newcomers = tuple(other for other in self.newcomers if other != user_id)
        self.announced = tuple(0 if other == user_id else other for other in self.announced)
        if self.host_id == user_id:
            self.host_id = 0
            if self.policy.host_name is not None:
                self.policy.host_name = FORGOTTEN

    def copy(self) -> "Table":
        seats = [replace(seat) for seat in self.seats]
        game = self.game.copy() if self.game else None
        return replace(self, seats=seats, policy=copy(self.policy), game=game)
