"""What is saved about a tournament."""

from dataclasses import dataclass, field

from bot.features.gatherings.booking import Booking
from bot.features.gatherings.state import Entrant, Gathering, Match
from bot.features.tournaments.policy import HeatTable


@dataclass(kw_only=True)
class Heat(Match):
    """One table of one stage."""

    advance: int
    through: list[int] = field(default_factory=list)
    cut: bool = False  # whether a cut of the cards settled a tie


@dataclass(kw_only=True)
class Tournament(Gathering):
    KIND = "tournament"
    OCCASION = "tournament"

    table_size: int
    entrants: list[Entrant] = field(default_factory=list)
    stages: list[list[Heat]] = field(default_factory=list)

    @property
    def heats(self) -> list[Heat]:
        return self.stages[-1] if self.stages else []

    @property
    def matches(self) -> list[Heat]:
        return [heat for stage in self.stages for heat in stage]

    def match_of(self, user_id: int) -> Heat | None:
        """Theirs in this stage, unless it has knocked them out."""
        player = self.player_of(user_id)
        still_in = ((h, h.players if h.places is None else h.through) for h in self.heats)
        return next((heat for heat, players in still_in if player in players), None)

    def booking(self, match: Match) -> Booking:
        assert isinstance(match, Heat)
        number = [heat.table_id for heat in self.heats].index(match.table_id) + 1
        return HeatTable(
            gathering_id=self.id,
            home_channel=self.channel_id,
            invited=self.users(match.players),
            position=None if len(self.heats) == 1 else (len(self.stages), number),
            advance=match.advance,
        )

    @property
    def podium(self) -> dict[int, int]:
        """The first three places, by player. There are none if its winner may take no title."""
        if len(self.heats) == 1:
            places = {p: place for p, place in (self.heats[0].places or {}).items() if place <= 3}
        else:
            last = (player for heat in self.heats for player in heat.through)
            places = {player: 1 for player in last if self.entrants[player].available}
        played = {player for heat in self.matches if heat.played for player in heat.places or ()}
        winners = {player for player, place in places.items() if place == 1}
        return places if winners <= played - set(self.cut_by) else {}
