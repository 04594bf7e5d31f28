"""`/sabacc learn`."""

from discord import app_commands

from bot.chat.answering import answered
from bot.chat.commands import Commands
from bot.chat.request import Request
from bot.features.lessons import buttons
from bot.features.lessons.state import LESSONS
from bot.features.settings.commands import server_of
from bot.tables.commands.options import GAMES
from bot.tables.registry import Registry
from sabacc.sentences import translatable


class LearnCommand(Commands):
    HELP = 1, ""

    @app_commands.command(description=translatable("Play a short guided hand, in private"))
    @app_commands.describe(variant="Which game")
    @app_commands.choices(variant=[game for game in GAMES if game.value in LESSONS])
    @answered
    async def learn(self, request: Request, variant: str | None = None) -> None:
        # With none named, the game of this channel's table or of the server, if that has a lesson.
        session = self.services[Registry].in_channel(request.interaction.channel_id or 0)
        server = server_of(request)
        rules = session.table.rules if session else server.starting_rules(None, None, None, None)
        wanted = (variant, rules.variant, *LESSONS)
        await buttons.show(request, next(key for key in wanted if key and key in LESSONS), "")
