"""`/sabacc forget`."""

from discord import app_commands

from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.features.gatherings.registry import Gatherings
from bot.features.privacy import screens
from sabacc.sentences import Sentence


class ForgetCommand(Commands):
    HELP = 51, Sentence("Privacy")

    @app_commands.command(description="Delete what the bot has stored about you")
    @answered
    async def forget(self, request: Request) -> None:
        every = (session.gathering for session in self.services[Gatherings])
        hosted = [g for g in every if g.live and g.host_id == request.user.id]
        await request.reply.send_ephemeral(screens.asking(request.user.id, hosted))
