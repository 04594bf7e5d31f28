from bot.chat.feature import Feature
from bot.features.lessons.commands import LearnCommand


class LessonsFeature(Feature):
    COMMANDS = (LearnCommand,)
