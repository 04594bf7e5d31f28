"""`/sabacc-admin check`."""

import math

from discord import Interaction, app_commands

from bot.chat import places
from bot.chat.answering import answering
from bot.chat.commands import Commands
from bot.chat.services import Services
from bot.common.refusal import Refusal
from bot.features.check.rehearsal import Rehearsal
from bot.screens.screen import Screen
from bot.transport import errors

CHECK_REST = 15  # seconds between a server's checks, since refused requests count against the bot


class CheckCommand(Commands):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._next_check: dict[int, float] = {}  # by server

    @app_commands.command(description="Test that posts, pictures, threads and DMs work here")
    async def check(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as request:
            guild_id, now = places.require_admin(request), self.services.tasks.now
            places.require_bot(request)
            if now() < self._next_check.get(guild_id, 0):
                raise Refusal(f"One check at a time, and {CHECK_REST} seconds between them.")
            self._next_check[guild_id] = math.inf
            try:
                notice = await request.reply.whisper(Screen("Checking…"))
                report = await Rehearsal(request).run()
            finally:
                self._next_check[guild_id] = now() + CHECK_REST
            try:
                await notice.edit(report)
            except errors.FAULTS:  # That kind of edit may be just what is broken.
                await request.reply.whisper(report)
