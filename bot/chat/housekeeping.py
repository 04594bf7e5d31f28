"""Clearing up: after deleted channels, departed servers, and the passing of time."""

import logging
from collections.abc import Callable
from contextlib import suppress

import discord
from discord.ext import commands

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.session import BaseSession
from bot.store import retention
from bot.store.faults import StoreError
from bot.tasks import Timer
from bot.timekeeping import DAY

log = logging.getLogger(__name__)

KEEP_SERVERS = 30 * DAY
# Long enough after start-up for every server to have announced itself.
FIRST_CLEAR_UP, CLEAR_UP_EVERY, AFTER_OUTAGE = 60, DAY / 4, 10 * 60


class Housekeeping(commands.Cog, name="Sabacc housekeeping"):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._features = services.every(Feature)
        self._timer = Timer(services.tasks, self._clear_up)
        self._unavailable: set[int] = set()  # servers

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._timer.set(self._services.tasks.now() + FIRST_CLEAR_UP)
        for guild in self._services.client.guilds:
            if guild.unavailable:
                await self.on_guild_unavailable(guild)
        for feature in self._features:
            await feature.on_ready()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreError):  # The next clear-up would notice.
            await self._note_removals({guild.id})

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        with suppress(StoreError):
            await retention.cancel_removal(self._services.database, guild.id)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        """Discord has an outage of its own for this server, whose members cannot see it."""
        self._unavailable.add(guild.id)
        for publisher in self._services.publishers.in_guild(guild.id):
            publisher.session.hold("unavailable")

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id in self._unavailable:  # Every server says so at each start.
            self._unavailable.remove(guild.id)
            for publisher in self._services.publishers.in_guild(guild.id):
                if "unavailable" in publisher.session.holds:
                    publisher.session.release("unavailable")
            for feature in self._features:
                feature.retry_now(guild.id)
        await self._note_server(guild)

    @commands.Cog.listener()
    async def on_guild_update(self, _: discord.Guild, guild: discord.Guild) -> None:
        await self._note_server(guild)

    async def _note_server(self, guild: discord.Guild) -> None:
        for feature in self._features:
            with suppress(StoreError):  # It is described again at the next start.
                await feature.note_server(guild)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(lambda session: session.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(lambda session: session.channel_id == thread.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        if thread.data["thread_metadata"].get("locked"):
            for publisher in self._services.publishers.live_in(thread.thread_id):
                with suppress(StoreError):  # Its next message would notice.
                    await publisher.session.report_locked()

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_thread_update")
    async def _permissions_may_be_back(self, _: object, changed: discord.Role) -> None:
        self._retry_now(changed.guild.id)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """It has been unarchived, or the bot let in."""
        if self._services.publishers.live_in(thread.id):
            self._services.transport.note_joined(thread.id)
        self._services.publishers.retry_now(thread.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, _: discord.Member, member: discord.Member) -> None:
        if member == self._services.client.user:  # Its roles have changed.
            self._retry_now(member.guild.id)

    def _retry_now(self, guild_id: int) -> None:
        self._services.publishers.retry_now(guild_id)
        for feature in self._features:
            feature.retry_now(guild_id)

    async def _abandon(self, lost: Callable[[BaseSession], bool]) -> None:
        for feature in reversed(self._features):  # Whatever runs tables goes before they do.
            await feature.abandon(lost)

    async def _note_removals(self, guild_ids: set[int]) -> None:
        if guild_ids:
            await self._abandon(lambda session: session.guild_id in guild_ids)
            now = self._services.tasks.now()
            await retention.note_removals(self._services.database, guild_ids, now)

    async def _clear_up(self) -> None:
        services, database = self._services, self._services.database
        self._timer.set(services.tasks.now() + CLEAR_UP_EVERY)
        # In an outage, neither the date nor the list of servers can be trusted.
        if not await services.outages.confirm():
            self._timer.set(services.tasks.now() + AFTER_OUTAGE)
            return
        now = services.tasks.now()
        stored_in = [name for feature in self._features for name in feature.SERVER_TABLES]
        try:
            known = await retention.known_guilds(database, stored_in)
            # A server in an outage is still listed, as unavailable.
            present = {guild.id for guild in services.client.guilds}
            await self._note_removals(known - present)
            for guild_id, removed_at in (await retention.removals(database)).items():
                if guild_id in present:
                    await retention.cancel_removal(database, guild_id)
                elif now - removed_at >= KEEP_SERVERS:
                    await retention.delete_guild(database, guild_id, stored_in)
                    for feature in self._features:
                        await feature.forget_server(guild_id)
            for feature in self._features:
                await feature.clear_up()
                for name, (which, age) in feature.OLD_ROWS.items():
                    await database.delete_in_batches(name, which, now - age)
        except StoreError as error:
            log.warning("Old data could not be deleted this time: %s", error)
