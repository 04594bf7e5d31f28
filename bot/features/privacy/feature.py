from bot.chat.feature import Feature
from bot.features.privacy import buttons  # noqa: F401  Importing them registers them.
from bot.features.privacy.commands import ForgetCommand


class PrivacyFeature(Feature):
    COMMANDS = (ForgetCommand,)
