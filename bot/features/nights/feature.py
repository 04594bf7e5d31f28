"""Game nights, as one of the bot's features."""

from typing import ClassVar

from bot.chat.feature import Feature
from bot.features.nights.commands import NightCommand
from bot.tables.feature import KEEP_TABLES


class NightsFeature(Feature):
    COMMANDS = (NightCommand,)
    SERVER_TABLES = ("nights",)
    # One that is done has nothing left to show, so it can go whole.
    USER_ROWS: ClassVar = {"nights": "done AND instr(record, ?)"}
    OLD_ROWS: ClassVar = {"nights": ("done AND changed_at < ?", KEEP_TABLES)}
