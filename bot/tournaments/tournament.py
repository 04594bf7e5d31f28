"""What is saved about a tournament."""

from dataclasses import dataclass, field
from typing import Literal

from bot.tables.house_rules import HouseRules

Phase = Literal["signup", "running", "finished", "cancelled"]


@dataclass(slots=True)
class Entrant:
    user_id: int | None  # None once forgotten
    name: str


@dataclass(slots=True)
class Heat:
    """One table of one stage. Players are numbers in the list of entrants."""

    players: list[int]
    advance: int
    table_id: str
    thread_id: int | None = None
    lost: list[str] = field(default_factory=list)  # earlier tables, whose threads were deleted
    places: dict[int, int] | None = None  # once it is over; no-shows have none
    through: list[int] = field(default_factory=list)
    cut: bool = False  # whether a cut of the cards settled a tie


@dataclass(slots=True)
class Tournament:
    id: str
    guild_id: int
    channel_id: int
    host_id: int
    host_name: str  # A mention in an embed shows as a bare id to anyone who has not met them.
    name: str
    rules: HouseRules
    table_size: int
    since: float  # when the sign-up opened, or the current stage began
    phase: Phase = "signup"
    entrants: list[Entrant] = field(default_factory=list)
    stages: list[list[Heat]] = field(default_factory=list)
    message_id: int | None = None  # the sign-up, and then the bracket
    sent: int = 0  # counts changes to that, so that each new message has its own nonce
    done: bool = False  # over, with nothing left to close or post

    @property
    def live(self) -> bool:
        return self.phase in ("signup", "running")

    @property
    def heats(self) -> list[Heat]:
        return self.stages[-1] if self.stages else []

    @property
    def members(self) -> set[int | None]:
        return {self.host_id, *(entrant.user_id for entrant in self.entrants)}

    def shown_in(self, message_id: int | None) -> None:
        self.message_id, self.sent = message_id, self.sent + 1

    def put_away(self) -> None:
        self.done = True

    def users(self, players: list[int]) -> tuple[int, ...]:
        return tuple(filter(None, (self.entrants[player].user_id for player in players)))

    def title(self, stage: int, heat: int) -> str:
        """Both count from 0, and a negative stage from the end."""
        if len(self.stages[stage]) == 1:
            return "Final"
        return f"Stage {stage % len(self.stages) + 1}, table {heat + 1}"

    @property
    def podium(self) -> dict[int, int]:
        """The first three places, by player."""
        if len(self.heats) == 1:
            places = self.heats[0].places or {}
            return {player: place for player, place in places.items() if place <= 3}
        last = (player for heat in self.heats for player in heat.through)
        return {player: 1 for player in last if self.entrants[player].user_id}
