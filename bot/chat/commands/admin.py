"""`/sabacc-admin`. It is a command of its own because Discord grants whole commands."""

from collections.abc import Callable
from dataclasses import replace

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.commands.common import Commands, Name
from bot.chat.visit import Visit, visiting
from bot.render.server import settings_page
from bot.render.text import escaped
from bot.tables.refusal import Refusal
from bot.tables.servers import Server


class _ChannelId(app_commands.Transformer[discord.Client]):
    """One that can hold tables. `ForumChannel` would add a type that Discord's schema lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [kinds.text, kinds.news, kinds.forum, kinds.voice]

    async def transform(self, _: Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class Admin(
    Commands, commands.GroupCog, group_name="sabacc-admin", group_description="Set up Sabacc here"
):
    @app_commands.command(description="See this server's settings and saved house rules")
    async def show(self, interaction: Interaction) -> None:
        async with visiting(self.cantina, interaction) as visit:
            _require_admin(visit)
            await visit.reply.whisper(settings_page(visit.server))

    @app_commands.command(description="Save the house rules of this channel's table, by name")
    @app_commands.describe(name="What hosts will pick in /sabacc start. An old name is replaced")
    async def save(self, interaction: Interaction, name: Name) -> None:
        def save(server: Server) -> Server:
            session = self.cantina.tables.in_channel(interaction.channel_id or 0)
            if session is None:
                raise Refusal(
                    "There is no table here to copy the rules from. Open one with `/sabacc start`, "
                    "set them under **House rules**, then save them."
                )
            return server.saving(name, session.table.rules)

        await self._set(interaction, save, f"Saved as **{escaped(name)}**.")

    @app_commands.command(description="Choose the house rules that new tables start with")
    @app_commands.describe(rules="Leave this out to go back to the usual rules")
    async def default(self, interaction: Interaction, rules: str | None = None) -> None:
        done = "New tables start with the usual rules." if rules is None else "The default is set."
        await self._set(interaction, lambda server: server.defaulting(rules), done)

    @app_commands.command(description="Delete a saved set of house rules")
    @app_commands.describe(rules="Which set")
    async def delete(self, interaction: Interaction, rules: str) -> None:
        await self._set(interaction, lambda server: server.deleting(rules), "Deleted.")

    default.autocomplete("rules")(Commands.saved_rules)
    delete.autocomplete("rules")(Commands.saved_rules)

    @app_commands.command(description="Limit the channels that tables open in")
    @app_commands.describe(
        channel="Its threads count too. Leave this out to let tables open anywhere",
        allowed="False takes it off the list",
    )
    async def channel(
        self,
        interaction: Interaction,
        channel: app_commands.Transform[int | None, _ChannelId] = None,
        allowed: bool = True,
    ) -> None:
        done = f"<#{channel}> is {'on' if allowed else 'off'} the list." if channel else ""
        await self._set(interaction, lambda server: server.allowing(channel, allowed), done)

    @app_commands.command(description="Turn the pictures of cards and dice on or off")
    @app_commands.describe(enabled="Without them, the text says everything")
    async def pictures(self, interaction: Interaction, enabled: bool) -> None:
        done = f"Pictures are {'on' if enabled else 'off'} in this server."
        await self._set(interaction, lambda server: replace(server, pictures=enabled), done)

    async def _set(
        self, interaction: Interaction, edit: Callable[[Server], Server], done: str
    ) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await self.cantina.services.servers.change(_require_admin(visit), edit)
            await visit.reply.whisper(settings_page(visit.server, done))


def _require_admin(visit: Visit) -> int:
    guild_id, _ = visit.require_server()
    if not visit.interaction.permissions.manage_guild:
        raise Refusal("Only someone with Manage Server can change that.")
    return guild_id
