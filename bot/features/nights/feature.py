"""Game nights, as one of the bot's features."""

from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import Kind
from bot.features.nights import buttons, evening  # noqa: F401
from bot.features.nights.commands import NightCommand
from bot.features.nights.screens.night import night_screen, whereabouts
from bot.features.nights.screens.recap import recap
from bot.features.nights.session import NightSession
from bot.features.nights.state import NIGHT, Night
from bot.tables.feature import KEEP_TABLES

NIGHTS = Kind(
    state=Night,
    session=NightSession,
    format=NIGHT,
    sql_table="nights",
    begin=evening.begin,
    screen=lambda night, trouble, _: night_screen(night, trouble),
    ending=recap,
    whereabouts=whereabouts,
    has_host_page=True,
    sign_up_actions=("going", "sit"),
    ending_action="season",
)


class NightsFeature(Feature):
    COMMANDS = (NightCommand,)
    SERVER_TABLES = ("nights",)
    # One that is done has nothing left to show, so it can go whole.
    USER_ROWS: ClassVar = {"nights": "done AND instr(record, ?)"}
    OLD_ROWS: ClassVar = {"nights": ("done AND changed_at < ?", KEEP_TABLES)}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services[Gatherings].register(NIGHTS)
