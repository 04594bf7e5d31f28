"""What the commands share."""

from collections.abc import Callable

from discord import Interaction
from discord.app_commands import Choice, Range
from discord.ext.commands import Cog

from bot.chat.request import answering
from bot.chat.services import Services
from bot.screens.text import plain
from bot.tables.draft import Draft
from bot.tables.house_rules import LONGEST_TURN, PRESETS, SHORTEST_TURN
from bot.tables.request import here
from bot.tables.table import User
from sabacc import VARIANTS

MOST_CHOICES = 25  # that Discord lists
GAMES = [Choice(name=variant.name, value=key) for key, variant in VARIANTS.items()]
PRESET_CHOICES = [Choice(name=name, value=key) for key, name in PRESETS.items()]

Turn = Range[int, SHORTEST_TURN, LONGEST_TURN]
Name = Range[str, 1, 50]


class Commands(Cog):
    def __init__(self, services: Services) -> None:
        self.services = services

    async def _change(
        self, interaction: Interaction, action: Callable[[Draft, User], None], done: str
    ) -> None:
        async with answering(self.services, interaction) as asked, here(asked) as request:
            await request.change(action)
            await request.reply.say(done)

    async def saved_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        """Autocomplete for a server's sets of house rules."""
        names, part = self.services.servers[interaction.guild_id].sets, typed.casefold()
        return [Choice(name=plain(name), value=name) for name in names if part in name.casefold()]
