from bot.chat.feature import Feature
from bot.features.check.commands import CheckCommand


class CheckFeature(Feature):
    ADMIN_COMMANDS = (CheckCommand,)
