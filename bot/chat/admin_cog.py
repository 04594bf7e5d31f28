"""`/sabacc-admin`. It is a command of its own because Discord grants whole commands."""

from collections.abc import Callable
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.cantina import Cantina
from bot.chat.visit import Visit, visiting
from bot.tables.refusal import Refusal
from bot.tables.servers import Server

Interaction = discord.Interaction


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class Admin(commands.GroupCog, group_name="sabacc-admin", group_description="Set up Sabacc here"):
    def __init__(self, cantina: Cantina) -> None:
        self.cantina = cantina

    @app_commands.command(description="Turn the pictures of cards and dice on or off")
    @app_commands.describe(enabled="Without them, the text says everything")
    async def pictures(self, interaction: Interaction, enabled: bool) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await self._change(visit, lambda server: replace(server, pictures=enabled))
            await visit.reply.say(f"Pictures are {'on' if enabled else 'off'} in this server.")

    async def _change(self, visit: Visit, edit: Callable[[Server], Server]) -> None:
        guild_id = visit.interaction.guild_id
        if guild_id is None or not visit.interaction.permissions.manage_guild:
            raise Refusal("Only someone with Manage Server can change that.")
        await self.cantina.services.servers.change(guild_id, edit)
