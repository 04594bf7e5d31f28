"""`/sabacc learn`."""

from discord import Interaction, app_commands

from bot.chat.answering import answering
from bot.chat.commands import Commands
from bot.features.lessons import buttons
from bot.features.lessons.state import LESSONS
from bot.tables.commands.options import GAMES


class LearnCommand(Commands):
    @app_commands.command(description="Play a short guided hand, in private")
    @app_commands.describe(variant="Which game")
    @app_commands.choices(variant=[game for game in GAMES if game.value in LESSONS])
    async def learn(self, interaction: Interaction, variant: str | None = None) -> None:
        async with answering(self.services, interaction) as request:
            await buttons.begin(request, variant)
