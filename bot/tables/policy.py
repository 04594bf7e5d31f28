"""What whoever opens a table decides for it. Table code asks this, and knows no feature."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Literal

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from bot.screens import ids
from bot.screens.screen import Button
from bot.tables.house_rules import HouseRules
from sabacc import Event, View
from sabacc.sentences import Sentence, Text

Phase = Literal["lobby", "playing", "paused", "finished", "closed"]
Reason = Literal[  # why a table is paused or closed
    "host",  # The host paused or ended it.
    "away",  # All its players are away.
    "short",  # An open table has too few players to deal.
    "idle",  # It waited as long as it may.
    "empty",  # Everyone left.
    "replaced",  # A new table took its channel.
    "gone",  # Its channel is gone.
    "walkover",  # Too few came to need a match.
    "removal",  # One of the last two players was kicked.
    "company",  # Its players are to be seated again, with others.
    "called",  # Whatever opened it is dealing no more.
    "time",  # Whatever opened it is over.
]
Deed = Literal["change rules", "seat droids", "replace"]
KINDS: dict[str, type["Policy"]] = {}  # by the name that they are stored under


class Policy:
    """The defaults are an ordinary table's. A subclass is a dataclass, stored with its table.

    A subclass may also register its own lobby with `bot.tables.screens.lobby.lobby_screen`.
    """

    KIND: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "KIND" in vars(cls):
            KINDS[cls.KIND] = cls

    # Who may sit.

    invited: tuple[int, ...] = ()
    seats_the_invited = False  # so that nobody presses Join
    starts_itself = False  # once those invited are here, or it has waited long enough
    break_for: float = 0  # the seconds that it then waits, even if everyone is here
    droids_fill_to = 0  # Droids are added up to this many seats when it starts itself.
    gives_way_at: float | None = None  # from when a new table may replace its lobby
    follows: str | None = None  # the table whose players get their characters and purses again

    def require_welcome(self, user_id: int) -> None:
        """Refuse a seat to someone who may not have one."""

    def too_few(self, people: int) -> Reason | None:
        """Why a table that starts itself closes instead, with so many people at it."""
        return None

    def patience(self, phase: Phase, reason: Reason | None, turn_seconds: int) -> float | None:
        """The seconds that it waits while nobody is on turn, or None for the usual time."""
        return None

    def advice_to_latecomers(self) -> Text:
        return Sentence("You can join the next match.")

    def advice_before_the_deal(self) -> Text:
        return Sentence("No cards are out yet. The host starts the match with Deal.")

    def advice_when_short(self) -> Text:
        return Sentence("Wait for a friend, or Add droid.")

    def warning_to_deal(self, missing: Text) -> Text:
        """For a host who is about to deal without some of those invited."""
        return Sentence("Not yet seated: {players}.", players=missing)

    def duplicate_key(self) -> str | None:
        """For the shuffles and the dice, if they must come out the same at other tables."""
        return None

    def droid_seed(self, view: View) -> int | None:
        """For a droid's decision, if it must come out the same at other tables."""
        return None

    # Who referees.

    host_stays = False  # whether the host is still host without a seat
    host_name: str | None = None  # the stored name of a host who runs it without a seat
    refereed = False  # whether something other than its host decides when it ends
    idle_rules: tuple[str, ...] = ()  # the house rules that have no effect at it
    pause_advice: Text = ""  # for a player who pauses it
    ends_at_knock_out = False
    purse_advice: Text = ""  # how to change a seat's purse, if it gives seats their own

    def require_allows(self, deed: Deed) -> None:
        """Raise a `Refusal` if this table does not allow it, as an ordinary one does."""

    def rules(self, chosen: HouseRules) -> HouseRules:
        """The rules to deal by, given those that the host chose."""
        return chosen

    def note_rule_change(self, name: str) -> None:
        """The host has set a house rule."""

    # What its result counts for.

    in_stats = True  # the server's
    most_highlights = 3  # lines under its standings, such as a streak
    winners: tuple[int, ...] | None = None  # the seats that come first, whatever the game says

    def hear(self, event: Event) -> Event:
        """Called with each event of the match. Returns the event to store and show."""
        return event

    def why_unrated(self) -> Text:
        """Empty if it is rated."""
        return ""

    def banner(self) -> Text:
        """A line for the top of the table."""
        return ""

    def short_banner(self) -> Text:
        """A word or two. A crowded table shows them in place of its banner and its game's name."""
        return ""

    def award(self, winners: Sequence[Text], written: Callable[[Text], Text]) -> Text:
        """What its winners get. `written` escapes users' words."""
        return ""

    def why_closed(self, reason: Reason | None) -> Text:
        """Explains a reason that table code does not use itself."""
        return ""

    def after_match(self, table_id: str, about: Sequence[Button]) -> tuple[Text, list[Button]]:
        """What comes next, under the standings. `about` are the buttons for the match itself."""
        return "", [Button(Sentence("Play again"), ids.make("again", table_id), "primary"), *about]

    # How its seats are reached.

    in_dm = False  # whether it is one message, in its one player's DM
    waits_for_player: float | None = None  # If set, it has no turn clock, and waits this long.
    home_channel: int | None = None  # where its match gets a new thread if it loses its own
    earlier: tuple[str, ...] = ()  # the tables where its match began, in threads since lost

    @property
    def series(self) -> str | None:
        """Tables that share this pass on their players' panels and DMs."""
        return None

    def more_buttons(self, table_id: str) -> list[Button]:
        """For a player's More… page."""
        return []


@dataclass
class Ordinary(Policy):
    KIND = "ordinary"


@cache
def _adapter(kind: str) -> TypeAdapter[Policy]:
    return TypeAdapter(KINDS[kind])


def _read(record: dict[str, Any]) -> Policy:
    return _adapter(record["kind"]).validate_python(record)


def _write(policy: Policy) -> dict[str, Any]:
    return {"kind": policy.KIND, **_adapter(policy.KIND).dump_python(policy, mode="json")}


StoredPolicy = Annotated[Policy, PlainValidator(_read), PlainSerializer(_write)]
