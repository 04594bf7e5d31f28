from bot.chat.feature import Feature


class LadderFeature(Feature):
    pass
