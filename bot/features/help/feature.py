from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.help.commands import HelpCommand
from bot.features.help.messages import Greeter


class HelpFeature(Feature):
    COMMANDS = (HelpCommand,)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.add(Greeter(services))
