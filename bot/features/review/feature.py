from bot.chat.feature import Feature


class ReviewFeature(Feature):
    pass
