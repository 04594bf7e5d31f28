"""Tournaments, as one of the bot's features."""

from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import Kind
from bot.features.tournaments import buttons, entries, screens  # noqa: F401
from bot.features.tournaments.commands import TournamentCommand
from bot.features.tournaments.session import TournamentSession
from bot.features.tournaments.state import TOURNAMENT, Tournament
from bot.tables.feature import KEEP_TABLES

TOURNAMENTS = Kind(
    state=Tournament,
    session=TournamentSession,
    format=TOURNAMENT,
    sql_table="tournaments",
    begin=entries.begin,
    screen=screens.tournament_screen,
    ending=screens.podium,
    whereabouts=screens.whereabouts,
    sign_up_actions=("enter",),
)


class TournamentsFeature(Feature):
    COMMANDS = (TournamentCommand,)
    SERVER_TABLES = ("tournaments",)
    # One that is done has nothing left to show, so it can go whole.
    USER_ROWS: ClassVar = {"tournaments": "done AND instr(record, ?)"}
    OLD_ROWS: ClassVar = {"tournaments": ("done AND changed_at < ?", KEEP_TABLES)}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services[Gatherings].register(TOURNAMENTS)
