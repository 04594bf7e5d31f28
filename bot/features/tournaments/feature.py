"""Tournaments, as one of the bot's features."""

from typing import ClassVar

from bot.chat.feature import Feature
from bot.features.tournaments.commands import TournamentCommand
from bot.tables.feature import KEEP_TABLES


class TournamentsFeature(Feature):
    COMMANDS = (TournamentCommand,)
    SERVER_TABLES = ("tournaments",)
    # One that is done has nothing left to show, so it can go whole.
    USER_ROWS: ClassVar = {"tournaments": "done AND instr(record, ?)"}
    OLD_ROWS: ClassVar = {"tournaments": ("done AND changed_at < ?", KEEP_TABLES)}
