from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.ladder.commands import LadderCommand
from bot.features.ladder.policy import record
from bot.tables.registry import Registry


class LadderFeature(Feature):
    COMMANDS = (LadderCommand,)
    USER_ROWS: ClassVar = {"ladder": "user_id = ?"}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services[Registry].recorders.append(record)
