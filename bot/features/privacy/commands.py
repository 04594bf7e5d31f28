"""`/sabacc forget`."""

from discord import Interaction, app_commands

from bot.chat.answering import answering
from bot.chat.commands import Commands
from bot.features.gatherings.registry import Gatherings
from bot.features.privacy import screens


class ForgetCommand(Commands):
    @app_commands.command(description="Delete what the bot has stored about you")
    async def forget(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as request:
            every = (held.gathering for held in self.services[Gatherings])
            hosted = [g for g in every if g.live and g.host_id == request.user.id]
            await request.reply.whisper(screens.asking(request.user.id, hosted))
