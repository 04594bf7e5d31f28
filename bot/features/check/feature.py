"""The admin's check, as one of the bot's features."""

from bot.chat.feature import Feature
from bot.features.check.commands import CheckCommand


class CheckFeature(Feature):
    ADMIN_COMMANDS = (CheckCommand,)
