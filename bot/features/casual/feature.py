from bot.chat.feature import Feature
from bot.features.casual.commands import StartCommand


class CasualFeature(Feature):
    COMMANDS = (StartCommand,)
