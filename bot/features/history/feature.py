from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.history.commands import HistoryCommand
from bot.features.history.stories import Histories
from bot.tables.registry import Registry


class HistoryFeature(Feature):
    COMMANDS = (HistoryCommand,)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.add(Histories(services.database, services[Registry]))
