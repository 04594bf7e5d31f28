from bot.chat.feature import Feature
from bot.features.solo import buttons  # noqa: F401


class SoloFeature(Feature):
    """`/sabacc start` opens its tables."""
