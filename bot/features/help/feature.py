from bot.chat.feature import Feature
from bot.features.help.commands import HelpCommand


class HelpFeature(Feature):
    COMMANDS = (HelpCommand,)
