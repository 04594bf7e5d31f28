"""`/sabacc help`."""

from discord import app_commands

from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.features.help.buttons import show_menu


class HelpCommand(Commands):
    @app_commands.command(description="Start here: play, learn, plan a night, or see the commands")
    @answered
    async def help(self, request: Request) -> None:
        await show_menu(request)
