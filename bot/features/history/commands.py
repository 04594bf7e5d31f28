"""`/sabacc history`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.answering import answering
from bot.chat.commands import Commands
from bot.features.history import buttons
from bot.features.history.screens import labels
from bot.features.history.stories import Viewer, recent
from bot.features.settings.servers import Servers
from bot.store.faults import StoreError
from sabacc.notation import tidy


class HistoryCommand(Commands):
    @app_commands.command(description="Read a finished match hand by hand, in private")
    @app_commands.describe(match="Which one (the latest, if you don't say)")
    async def history(self, interaction: Interaction, match: str | None = None) -> None:
        async with answering(self.services, interaction) as request:
            await buttons.look_up(request, match)

    @history.autocomplete("match")
    async def _matches(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        reader = Viewer(interaction.user.id, interaction.guild_id or 0, interaction.channel_id or 0)
        try:
            tables = await recent(self.services.database, reader)
        except StoreError:
            return []
        found = labels(tables, self.services[Servers][interaction.guild_id].zone).items()
        return [Choice(name=label, value=key) for key, label in found if tidy(typed) in tidy(label)]
