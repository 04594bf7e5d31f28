"""`/sabacc-admin`. It is a command of its own because Discord grants whole commands."""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from bot.chat import actions, places
from bot.chat.commands import MOST_CHOICES, Commands, Name
from bot.chat.request import answering
from bot.chat.services import Services
from bot.common import zones
from bot.common.refusal import Refusal
from bot.features.check.rehearsal import Rehearsal
from bot.features.settings.screens import settings_page
from bot.features.settings.servers import Server
from bot.features.standings.queries import results
from bot.features.standings.screens.players import confirm_unrank, pick_label
from bot.screens.screen import Screen
from bot.screens.text import escaped
from bot.store.faults import StoreError
from bot.transport import errors

CHECK_REST = 15  # seconds between a server's checks, since refused requests count against the bot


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

    @app_commands.command(description="See this server's settings and saved house rules")
    async def show(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as request:
            places.require_admin(request)
            await request.reply.whisper(settings_page(request.server))

    @app_commands.command(description="Save the house rules of this channel's table, by name")
    @app_commands.describe(name="What hosts will pick in /sabacc start. An old name is replaced")
    async def save(self, interaction: Interaction, name: Name) -> None:
        def save(server: Server) -> Server:
            session = self.services.tables.in_channel(interaction.channel_id or 0)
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

    @app_commands.command(description="Set the time zone that typed start times go by")
    @app_commands.describe(zone="Type a big city near you, and pick from the list")
    async def timezone(self, interaction: Interaction, zone: Range[str, 1, 100]) -> None:
        done = "The time zone is set. Nights that are already planned keep their times."
        await self._set(interaction, lambda server: replace(server, zone=zones.named(zone)), done)

    @timezone.autocomplete("zone")
    async def _zones(self, _: Interaction, typed: str) -> list[Choice[str]]:
        found = islice(zones.like(typed).items(), MOST_CHOICES)
        return [Choice(name=label, value=zone) for label, zone in found]

    @app_commands.command(description="Close the season with a champion, and start the next")
    async def season(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as request:
            await actions.seasons.ask_to_close(request)

    @app_commands.command(description="Take a player off this server's leaderboards")
    @app_commands.describe(player="Pick from the list, which has those who left the server too")
    async def unrank(self, interaction: Interaction, player: Range[str, 1, 100]) -> None:
        async with answering(self.services, interaction) as request:
            guild_id = places.require_admin(request)
            database, typed = self.services.database, _id(player)
            found = await results.ranked(database, guild_id, typed, -1)
            meant = [row for row in found if str(row[0]) == typed] or [
                row for row in found if row[1].casefold() == typed.casefold()
            ]
            if len(meant) != 1:
                who = "Several players here have" if meant else "Nobody with results here has"
                raise Refusal(f"{who} that name. Pick one from the list as you type.")
            await request.reply.whisper(confirm_unrank(*meant[0]))

    @unrank.autocomplete("player")
    async def _players(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if interaction.guild_id is None or not interaction.permissions.manage_guild:
            return []
        database = self.services.database
        try:
            found = await results.ranked(database, interaction.guild_id, _id(typed), MOST_CHOICES)
        except StoreError:
            return []
        return [Choice(name=pick_label(*row), value=str(row[0])) for row in found]

    async def _set(
        self, interaction: Interaction, edit: Callable[[Server], Server], done: str
    ) -> None:
        async with answering(self.services, interaction) as request:
            await self.services.servers.change(places.require_admin(request), edit)
            await request.reply.whisper(settings_page(request.server, done))


def _id(typed: str) -> str:
    """The id in a mention or in a label from the list, or else the text itself."""
    found = re.fullmatch(r"<@!?(\d+)>|.* · ID (\d+)", typed.strip())
    return found[1] or found[2] if found else typed.strip()
