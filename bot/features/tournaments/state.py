"""What is saved about a tournament."""

from dataclasses import dataclass, field

from bot.features.gatherings.state import Entrant, Fixture, Gathering, Notice, upgrade_released
from bot.features.tournaments.policy import HeatTable
from bot.features.tournaments.wording import WORDING
from sabacc.saves.format import Format, Record


@dataclass(kw_only=True)
class Heat(Fixture):
    """One table of one stage."""

    advance: int
    through: list[int] = field(default_factory=list)
    cut: bool = False  # whether a cut of the cards settled a tie


@dataclass(kw_only=True)
class Tournament(Gathering):
    KIND = "tournament"
    WORDING = WORDING

    table_size: int
    entrants: list[Entrant] = field(default_factory=list)
    stages: list[list[Heat]] = field(default_factory=list)

    @property
    def heats(self) -> list[Heat]:
        return self.stages[-1] if self.stages else []

    @property
    def fixtures(self) -> list[Heat]:
        return [heat for stage in self.stages for heat in stage]

    def fixture_of(self, user_id: int) -> Heat | None:
        """Theirs in this stage, unless it has knocked them out."""
        player = self.player_of(user_id)
        still_in = ((h, h.players if h.places is None else h.through) for h in self.heats)
        return next((heat for heat, players in still_in if player in players), None)

    def booking(self, fixture: Fixture) -> HeatTable:
        assert isinstance(fixture, Heat)
        number = [heat.table_id for heat in self.heats].index(fixture.table_id) + 1
        return HeatTable(
            gathering_id=self.id,
            home_channel=self.channel_id,
            invited=self.users(fixture.players),
            position=None if len(self.heats) == 1 else (len(self.stages), number),
            advance=fixture.advance,
        )

    def miss(self, now: float) -> None:
        """The sign-up stays open, for as long as a new one would."""
        self.since = now

    def audience_for(self, notice: Notice | None) -> tuple[int, ...] | None:
        """At the start, each player is about to be pinged in their thread."""
        return () if notice in ("start", "late") else None

    @property
    def podium(self) -> dict[int, int]:
        """The first three places, by player. There are none if its winner may take no title."""
        if len(self.heats) == 1:
            places = {p: place for p, place in (self.heats[0].places or {}).items() if place <= 3}
        else:
            last = (player for heat in self.heats for player in heat.through)
            places = {player: 1 for player in last if self.entrants[player].available}
        played = {player for heat in self.fixtures if heat.played for player in heat.places or ()}
        winners = {player for player, place in places.items() if place == 1}
        return places if winners <= played - set(self.cut_by) else {}


def _to_format_2(tournament: Record) -> None:
    tournament["schedule"] = None
    for entrant in tournament["entrants"]:
        entrant["withdrawn"] = False
    for stage in tournament["stages"]:
        for heat in stage:
            heat["played"] = bool(heat["places"])


def _to_format_3(tournament: Record) -> None:
    upgrade_released(tournament, "Sabacc tournament")


TOURNAMENT = Format("tournament", Tournament, [_to_format_2, _to_format_3])
