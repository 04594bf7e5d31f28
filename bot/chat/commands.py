"""What the commands share."""

from discord.app_commands import Range
from discord.ext.commands import Cog

from bot.chat.services import Services

MOST_CHOICES = 25  # that Discord lists

Name = Range[str, 1, 50]


class Commands(Cog):
    """Some of a feature's slash commands. `bot.cog` puts them all in one group."""

    def __init__(self, services: Services) -> None:
        self.services = services
