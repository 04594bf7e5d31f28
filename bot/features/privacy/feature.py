"""Being forgotten, as one of the bot's features."""

from bot.chat.feature import Feature
from bot.features.privacy.commands import ForgetCommand


class PrivacyFeature(Feature):
    COMMANDS = (ForgetCommand,)
