"""What the commands that open a gathering share."""

from discord import Interaction
from discord.app_commands import Choice, Range

from bot.features.gatherings.when import LONGEST, suggestions
from bot.features.settings.commands import OffersSavedRules
from bot.features.settings.servers import Servers

When = Range[str, 1, LONGEST]


class GatheringCommands(OffersSavedRules):
    async def readings(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        zone = self.services[Servers][interaction.guild_id].zone
        reader = self.services.transport.reader_for(interaction.guild_id, interaction.user.id)
        found = suggestions(typed, self.services.tasks.now(), zone, reader).items()
        return [Choice(name=label, value=text) for label, text in found if len(text) <= LONGEST]
