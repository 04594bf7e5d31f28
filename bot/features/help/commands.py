"""`/sabacc help`."""

from discord import app_commands

from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.features.help.screens import help_page
from sabacc.sentences import Text


class HelpCommand(Commands):
    @app_commands.command(description="List the commands")
    @answered
    async def help(self, request: Request) -> None:
        every = self.services.every(Commands)
        found: dict[Text, dict[str, str]] = {}
        listed = [(*each.HELP, each) for each in every if each.HELP]
        for _, heading, each in sorted(listed, key=lambda entry: entry[0]):
            for command in each.walk_app_commands():
                if command.parent is self.help.parent:
                    found.setdefault(heading, {})[command.name] = command.description
        await request.reply.send_ephemeral(help_page(found))
