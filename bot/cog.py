"""The two groups of commands, and the one listener for every click."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.answering import answering
from bot.chat.router import route
from bot.common.refusal import Refusal
from bot.wiring import Wiring


class Sabacc(commands.Cog):
    def __init__(self, bot: commands.Bot | commands.AutoShardedBot, services: Wiring) -> None:
        self.services = services
        self._bot = bot

    async def cog_load(self) -> None:
        installs = app_commands.AppInstallationType(guild=True, user=False)
        play = app_commands.Group(
            name="sabacc",
            description="Play Sabacc",
            allowed_installs=installs,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
        )
        # A command of its own, because Discord grants whole commands.
        admin = app_commands.Group(
            name="sabacc-admin",
            description="Set up Sabacc here",
            guild_only=True,
            allowed_installs=installs,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            default_permissions=discord.Permissions(manage_guild=True),
        )
        for feature in self.services.features:
            for group, kinds in (play, feature.COMMANDS), (admin, feature.ADMIN_COMMANDS):
                for kind in kinds:
                    for command in kind(self.services).get_app_commands():
                        group.add_command(command)
        self._bot.tree.add_command(play)
        self._bot.tree.add_command(admin)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            async with answering(self.services, interaction) as request:
                if not self.services.throttle.allows(request.user.id):
                    raise Refusal("Easy on the buttons. Try again in a second.")
                await route(request)
