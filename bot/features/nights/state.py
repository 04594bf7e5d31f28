"""What is saved about a game night."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Literal

from bot.features.gatherings import schedule
from bot.features.gatherings.state import Entrant, Fixture, Gathering, Notice, upgrade_released
from bot.features.nights.feats import Feat
from bot.features.nights.policy import NightTable
from bot.features.nights.setup import Lineup, Setup
from bot.features.nights.wording import WORDING
from bot.tables.house_rules import USUAL_LENGTH, HouseRules
from bot.tables.seat import Seat
from sabacc.saves.format import Format, Record

Plan = Literal["going", "cant", "play", "break", "home"]
_OWN_FIELDS = [part.name for part in fields(Setup) if part.name != "role_id"]


@dataclass
class Guest(Entrant):
    plan: Plan = "going"
    table_id: str | None = None  # until they leave it, or its match is over
    vote: str = field(default="", kw_only=True)  # for a game
    unsure: bool = field(default=False, kw_only=True)  # Their answer was for another time.
    waiting_since: float = 0
    timeouts: int = 0  # in a row, at the end of their last match
    arriving: bool = False  # from Sit down until they have been called to a table
    waited_for: bool = False  # A table has stopped for them, and they have not played since.

    def intend(self, plan: Plan) -> None:
        self.plan, self.withdrawn, self.unsure = plan, plan not in ("going", "play"), False

    def withdraw(self) -> None:
        self.intend("home" if self.arrived else "cant")

    @property
    def arrived(self) -> bool:
        return self.plan not in ("going", "cant")

    @property
    def waiting(self) -> bool:
        return self.playing_on and self.table_id is None

    @property
    def playing_on(self) -> bool:
        return self.available and self.plan == "play"

    @property
    def seat(self) -> Seat:
        return Seat(self.user_id, self.name, timeouts=self.timeouts, username=self.username)


@dataclass(kw_only=True)
class Sitting(Fixture):
    number: int  # of its table. The next sitting with this number takes over its thread.
    since: float
    game: str = ""  # if it is not the night's own. See `Night.rules_for`.
    finale: bool = False
    points: dict[int, float] = field(default_factory=dict)  # by player, if it counts
    # By seat, the players whose ids its table has erased for `/sabacc forget`.
    strangers: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Call:
    """A message that some guests are owed, in their table's thread."""

    id: str
    about: Literal["seated", "away", "finale"]
    players: list[int]
    channel_id: int
    due: float


@dataclass(frozen=True)
class LastNight:
    season: int
    monthly: bool


@dataclass(kw_only=True)
class Night(Gathering):
    KIND = "night"
    WORDING = WORDING
    TAKES_LATECOMERS = True

    minutes: int
    last_call: float = 0  # when the finale is called, once it has begun
    finale_called: bool = False
    dealing: bool = True  # until the finale has been dealt
    rested_at: float = 0  # when the last match to end will have been read
    calls: list[Call] = field(default_factory=list)  # still to be sent
    table_size: int | None = None
    lineup: Lineup = field(default_factory=Lineup)
    usual: Setup | None = None  # that of the weeks to come, if this one's differs
    entrants: list[Guest] = field(default_factory=list)
    sittings: list[Sitting] = field(default_factory=list)
    feats: list[Feat] = field(default_factory=list)  # its records so far, in each game
    last_of: LastNight | None = None  # if it is its season's last, as things stand

    @property
    def fixtures(self) -> list[Sitting]:
        return self.sittings

    @property
    def planned_minutes(self) -> int:
        return self.minutes

    @property
    def setup(self) -> Setup:
        """This week's. Its parts are the night's own fields, which any gathering's code reads."""
        role_id = self.schedule.role_id if self.schedule else None
        return Setup(role_id=role_id, **{part: getattr(self, part) for part in _OWN_FIELDS})

    @setup.setter
    def setup(self, setup: Setup) -> None:
        for part in _OWN_FIELDS:
            setattr(self, part, getattr(setup, part))
        if self.schedule:
            self.schedule.role_id = setup.role_id

    @property
    def usual_setup(self) -> Setup:
        usual = self.usual if self.usual and self.weekly else self.setup
        # The host may have changed their nickname since.
        return replace(usual, host_name=self.host_name) if usual.host_id == self.host_id else usual

    @property
    def setup_as_played(self) -> Setup:
        """This week's, in which a game whose week it is takes the place of the night's own."""
        setup, game = self.setup, self.setup.weeks_game
        if game == self.rules.variant:
            return setup
        others = tuple(other for other in setup.games if other != game)
        return replace(setup, rules=self.rules_of(game), lineup=Lineup("week", others))

    def set_up(self, this_week: Setup, usual: Setup) -> None:
        if self.weekly:
            self.usual = usual if usual != this_week else None
        elif len(self.hosts) == 1:  # Beside a stand-in, the usual host stays for the last night.
            self.usual = None
        self.setup = this_week
        schedule.list_again(self)

    def change_setup(self, change: Callable[[Setup], Setup], *, every_week: bool) -> None:
        usual = self.usual_setup
        self.set_up(change(self.setup), change(usual) if every_week else usual)

    @property
    def usual_host(self) -> Entrant:
        setup = self.usual or self.setup
        return Entrant(setup.host_id, setup.host_name)

    def drop_usual_host(self, user_id: int) -> None:
        if self.usual and self.usual.host_id == user_id:
            self.usual = replace(self.usual, host_id=self.host_id, host_name=self.host_name)

    def ask_again(self) -> None:
        for guest in self.entrants:
            guest.unsure = True

    @property
    def asked_again(self) -> tuple[int, ...]:
        return tuple(guest.user_id for guest in self.entrants if guest.user_id and guest.unsure)

    def rules_for(self, fixture: Fixture) -> HouseRules:
        assert isinstance(fixture, Sitting)
        return self.rules_of(fixture.game)

    def rules_of(self, game: str) -> HouseRules:
        """Another game has its usual rules, and the night's options for the table."""
        if game in ("", self.rules.variant):
            return self.rules
        rules = self.rules.setting("variant", game)
        # A custom length is in the hands or chips of the night's own game.
        return rules.setting("length", USUAL_LENGTH) if rules.table.length == "custom" else rules

    @property
    def starts_at(self) -> float:
        return self.schedule.starts_at if self.schedule and self.phase == "signup" else self.since

    @property
    def counts_at(self) -> float:
        """Its start as announced, which no outage moves."""
        return self.schedule.starts_at if self.schedule else self.since

    @property
    def ends_at(self) -> float:
        return self.starts_at + self.minutes * 60

    @property
    def waiting(self) -> list[int]:
        """Whoever walks out of a match waits for its end, and nobody plays two finales."""
        holding = (s for s in self.sittings if s.places is None or (s.finale and s.played))
        held = {player for sitting in holding for player in sitting.players}
        guests = enumerate(self.entrants if self.dealing else ())
        return [player for player, guest in guests if guest.waiting and player not in held]

    @property
    def under_way(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.places is None]

    def staying_at(self, sitting: Sitting) -> int:
        """How many of its players want another match."""
        return sum(self.entrants[player].playing_on for player in self.seated_at(sitting))

    def last_sitting_of(self, player: int, before: Sitting | None = None) -> Sitting | None:
        earlier = (s for s in reversed(self.sittings) if s is not before and player in s.players)
        return next(earlier, None)

    def guest(self, user_id: int) -> Guest | None:
        return next((guest for guest in self.entrants if guest.user_id == user_id), None)

    def mark_last(self, last_of: LastNight | None) -> None:
        self.last_of = last_of

    def miss(self, now: float) -> None:
        self.phase, self.since = "cancelled", now

    def drawn_at(self, fixture: Fixture) -> float:
        assert isinstance(fixture, Sitting)
        return fixture.since

    def audience_for(self, notice: Notice | None) -> tuple[int, ...] | None:
        finalists = {player for s in self.sittings if s.finale for player in s.players}
        spared = finalists | set(self.cut_by)
        waiting = [n for n, guest in enumerate(self.entrants) if guest.waiting and n not in spared]
        return self.users(waiting) if notice == "last" else None

    def keeps_score_of(self, user_id: int) -> bool:
        guest = self.guest(user_id)
        return guest is not None and (guest.arrived or self.player_of(user_id) in self.cut_by)

    def seated_at(self, fixture: Fixture) -> list[int]:
        """Those of its players who are still in it, or on their way."""
        return [p for p in fixture.players if self.entrants[p].table_id == fixture.table_id]

    def seats_for(self, fixture: Fixture) -> list[Seat]:
        guests = (self.entrants[player] for player in self.seated_at(fixture))
        return [guest.seat for guest in guests if guest.available]

    def fixture_of(self, user_id: int) -> Sitting | None:
        guest = self.guest(user_id)
        return next((s for s in self.sittings if guest and s.table_id == guest.table_id), None)

    def booking(self, fixture: Fixture) -> NightTable:
        assert isinstance(fixture, Sitting)
        return NightTable(
            gathering_id=self.id,
            home_channel=self.channel_id,
            invited=self.users(self.seated_at(fixture)),
            number=fixture.number,
            finale=fixture.finale,
        )


def _to_format_2(night: Record) -> None:
    cut_by = night["cut_by"]
    upgrade_released(night, "Sabacc night")
    night["cut_by"] = [] if cut_by is None else [cut_by]
    pot, best, feats = night.pop("biggest_pot"), night.pop("best_hand"), []
    if pot:
        feats.append(pot | {"kind": "pot", "hand": None})
    if best:
        best["hand"]["level"] = False
        feats.append(best | {"kind": "hand", "amount": 0, "unit": ""})
    night["feats"] = [feat | {"game": night["rules"]["variant"], "dice": []} for feat in feats]
    night.update(finale_called=False, rested_at=0, calls=[], last_of=None)
    night.update(table_size=None, lineup={"how": "fixed", "others": [], "turn": ""}, usual=None)
    for guest in night["entrants"]:
        guest.update(timeouts=0, arriving=False, waited_for=False, vote="", unsure=False)
    for sitting in night["sittings"]:
        sitting.update(strangers={}, game="", finale=False)


NIGHT = Format("game night", Night, [_to_format_2])
