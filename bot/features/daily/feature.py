from bot.chat.feature import Feature


class DailyFeature(Feature):
    pass
