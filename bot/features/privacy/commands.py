"""`/sabacc forget`."""

from discord import Interaction, app_commands

from bot.chat.answering import answering
from bot.chat.commands import Commands
from bot.features.privacy import buttons


class ForgetCommand(Commands):
    @app_commands.command(description="Delete what the bot has stored about you")
    async def forget(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as request:
            await buttons.ask(request)
