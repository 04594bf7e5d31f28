"""What the commands share."""

from collections.abc import Callable

from discord import Interaction
from discord.app_commands import Choice, Range
from discord.ext.commands import Cog

from bot.chat.cantina import Cantina
from bot.chat.visit import visiting
from bot.render.text import plain
from bot.tables.house_rules import LONGEST_TURN, PRESETS, SHORTEST_TURN
from bot.tables.table import Draft, User
from sabacc import VARIANTS

GAMES = [Choice(name=variant.name, value=key) for key, variant in VARIANTS.items()]
PRESET_CHOICES = [Choice(name=name, value=key) for key, name in PRESETS.items()]

Turn = Range[int, SHORTEST_TURN, LONGEST_TURN]
Name = Range[str, 1, 50]


class Commands(Cog):
    def __init__(self, cantina: Cantina) -> None:
        self.cantina = cantina

    async def _change(
        self, interaction: Interaction, action: Callable[[Draft, User], None], done: str
    ) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await visit.go_here()
            await visit.change(action)
            await visit.reply.say(done)

    async def saved_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        """Autocomplete for a server's sets of house rules."""
        names, part = self.cantina.services.servers[interaction.guild_id].sets, typed.casefold()
        return [Choice(name=plain(name), value=name) for name in names if part in name.casefold()]
