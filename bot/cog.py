"""The `/sabacc` command, and the one listener for every click."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat import actions
from bot.chat.commands.personal import PersonalCommands
from bot.chat.request import answering
from bot.common.refusal import Refusal
from bot.features.campaigns.commands import RollCommands
from bot.features.gatherings.commands import GatheringCommands
from bot.features.standings.commands import RecordCommands
from bot.tables.commands.host import HostCommands
from bot.tables.commands.moves import MoveCommands
from bot.tables.commands.table import TableCommands
from bot.tables.screens.rules import help_page


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=False)
class Sabacc(
    TableCommands,
    MoveCommands,
    HostCommands,
    GatheringCommands,
    RecordCommands,
    RollCommands,
    PersonalCommands,
    commands.GroupCog,
    group_name="sabacc",
    group_description="Play Sabacc",
):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            async with answering(self.services, interaction) as request:
                if not self.services.throttle.allows(request.user.id):
                    raise Refusal("Easy on the buttons. Try again in a second.")
                await actions.route(request)

    @app_commands.command(description="List the commands")
    async def help(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as request:
            assert self.app_command is not None
            found = {command.name: command.description for command in self.app_command.commands}
            await request.reply.whisper(help_page(found))
