from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.gatherings.registry import Gatherings
from bot.features.tournaments import buttons  # noqa: F401
from bot.features.tournaments.commands import TournamentCommand
from bot.features.tournaments.session import TournamentSession
from bot.tables.feature import KEEP_TABLES


class TournamentsFeature(Feature):
    COMMANDS = (TournamentCommand,)
    SERVER_TABLES = ("tournaments",)
    # One that is done has nothing left to show, so it can go whole.
    USER_ROWS: ClassVar = {"tournaments": "done AND instr(record, ?)"}
    OLD_ROWS: ClassVar = {"tournaments": ("done AND changed_at < ?", KEEP_TABLES)}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services[Gatherings].register(TournamentSession)
