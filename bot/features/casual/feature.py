from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.casual.commands import StartCommand, challenge
from bot.features.casual.messages import Pings


class CasualFeature(Feature):
    COMMANDS = (StartCommand,)
    MEMBER_COMMANDS: ClassVar = {"Challenge to Sabacc": challenge}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.add(Pings(services.tasks))
