from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.gatherings.registry import Gatherings
from bot.features.nights import buttons  # noqa: F401
from bot.features.nights.commands import NightCommand
from bot.features.nights.session import NightSession
from bot.tables.feature import KEEP_TABLES


class NightsFeature(Feature):
    COMMANDS = (NightCommand,)
    SERVER_TABLES = ("nights",)
    # One that is done has nothing left to show, so it can go whole.
    USER_ROWS: ClassVar = {"nights": "done AND instr(record, ?)"}
    OLD_ROWS: ClassVar = {"nights": ("done AND changed_at < ?", KEEP_TABLES)}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services[Gatherings].register(NightSession)
