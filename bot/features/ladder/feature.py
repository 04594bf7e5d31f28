from typing import ClassVar

from bot.chat.feature import Feature
from bot.features.ladder.commands import LadderCommand
from bot.features.ladder.policy import record
from bot.tables.registry import Registry


class LadderFeature(Feature):
    COMMANDS = (LadderCommand,)
    USER_ROWS: ClassVar = {"ladder": "user_id = ?"}

    async def load(self) -> None:
        self.services[Registry].recorders.append(record)
