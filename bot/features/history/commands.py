"""`/sabacc history`."""

from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.features.history import buttons
from bot.features.history.screens import labels
from bot.features.history.stories import recent
from bot.features.settings.servers import Servers
from bot.store.faults import StoreError
from sabacc.notation import tidy
from sabacc.sentences import Sentence


class HistoryCommand(Commands):
    HELP = 33, Sentence("Game night")

    @app_commands.command(description="Read a finished match hand by hand, in private")
    @app_commands.describe(match="Which one (the latest, if you don't say)")
    @answered
    async def history(self, request: Request, match: str | None = None) -> None:
        # A client may send a match's label in place of its id.
        found = await self._labels(request.interaction) if match else {}
        ids = (key for key, label in found.items() if tidy(label) == tidy(match or ""))
        await buttons.tell(request, next(ids, match))

    @history.autocomplete("match")
    async def _matches(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            found = (await self._labels(interaction)).items()
        except StoreError:
            return []
        return [Choice(name=label, value=key) for key, label in found if tidy(typed) in tidy(label)]

    async def _labels(self, interaction: Interaction) -> dict[str, str]:
        viewer = buttons.viewer_of(self.services, interaction)
        tables = await recent(self.services.database, viewer)
        return labels(tables, self.services[Servers][interaction.guild_id].zone, viewer.reader)
