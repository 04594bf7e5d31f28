"""`/sabacc forget`."""

from discord import app_commands

from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.features.privacy import buttons
from sabacc.sentences import Sentence


class ForgetCommand(Commands):
    HELP = 51, Sentence("Privacy")

    @app_commands.command(description="Delete what the bot has stored about you")
    @answered
    async def forget(self, request: Request) -> None:
        await buttons.ask(request)
