"""`/sabacc help`."""

from discord import Interaction, app_commands

from bot.chat.answering import answering
from bot.chat.commands import Commands
from bot.features.help.screens import help_page


class HelpCommand(Commands):
    @app_commands.command(description="List the commands")
    async def help(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as request:
            group = self.help.parent
            assert group is not None
            found = {command.name: command.description for command in group.commands}
            await request.reply.whisper(help_page(found))
