"""Clearing up: after deleted channels, departed servers, and the passing of time."""

import logging
from collections.abc import Callable
from contextlib import suppress

import discord
from discord.ext import commands

from bot.chat.services import Services
from bot.features.gatherings.state import Gathering
from bot.screens.screen import Screen
from bot.session import BaseSession
from bot.store import retention
from bot.store.backups import DAY
from bot.store.faults import StoreError
from bot.tables import queries as store
from bot.tables.table import Table
from bot.tasks import Timer
from bot.transport import errors

log = logging.getLogger(__name__)

KEEP_SERVERS, KEEP_TABLES, KEEP_ROLLS = 30 * DAY, 90 * DAY, 30 * DAY
# Long enough after start-up for every server to have announced itself.
FIRST_CLEAR_UP, CLEAR_UP_EVERY, AFTER_OUTAGE = 60, DAY / 4, 10 * 60

_DAMAGED = (
    "I can't read the saved game at this table, so I have had to close it. I'm sorry. "
    "`/sabacc start` opens a new one."
)


class Housekeeping(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._timer = Timer(self._services.tasks, self._clear_up)
        self._unavailable: set[int] = set()  # servers

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._timer.set(self._services.tasks.now() + FIRST_CLEAR_UP)
        for guild in self._services.client.guilds:
            if guild.unavailable:
                await self.on_guild_unavailable(guild)
        await self._report_damaged_tables()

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
        for session in self._sessions_in(guild):
            session.hold("unavailable")

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id not in self._unavailable:  # Every server says so at each start.
            return
        self._unavailable.remove(guild.id)
        for session in self._sessions_in(guild):
            if "unavailable" in session.holds:
                session.release("unavailable")

    def _sessions_in(self, guild: discord.Guild) -> list[BaseSession]:
        gatherings = (held for held in self._services.gatherings if held.guild_id == guild.id)
        return [*self._services.tables.in_guild(guild.id), *gatherings]

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(lambda table: table.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(lambda table: table.channel_id == thread.thread_id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        """Nobody can play in a locked thread, so a gathering's match moves."""
        session = self._services.tables.in_channel(thread.thread_id)
        if session and session.table.booking and thread.data["thread_metadata"].get("locked"):
            with suppress(StoreError):  # Its next message would notice.
                await session.report_gone()

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_thread_update")
    async def _permissions_may_be_back(self, _: object, changed: discord.Role) -> None:
        self._services.publishers.hurry(changed.guild.id)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """It has been unarchived, or the bot let in."""
        if self._services.tables.in_channel(thread.id):
            self._services.transport.note_joined(thread.id)
        self._services.publishers.hurry(thread.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, _: discord.Member, member: discord.Member) -> None:
        if member == self._services.client.user:  # Its roles have changed.
            self._services.publishers.hurry(member.guild.id)

    async def _abandon(self, lost: Callable[[Table | Gathering], bool]) -> None:
        tables = [session for session in self._services.tables if lost(session.table)]
        for held in [held for held in self._services.gatherings if lost(held.gathering)]:
            with suppress(StoreError):  # Its next message would notice.
                await held.report_gone()
        for session in tables:
            booking = session.table.booking
            parent_gone = bool(
                booking and not self._services.client.get_channel(booking.channel_id)
            )
            with suppress(StoreError):
                await session.report_gone(for_good=parent_gone)

    async def _note_removals(self, guild_ids: set[int]) -> None:
        if guild_ids:
            await self._abandon(lambda table: table.guild_id in guild_ids)
            now = self._services.tasks.now()
            await retention.note_removals(self._services.database, guild_ids, now)

    async def _report_damaged_tables(self) -> None:
        """Tell each channel whose table could not be restored."""
        services = self._services
        for table_id, channel_id in await store.damaged_and_untold(services.database):
            try:
                channel = services.transport.channel(channel_id, None)
                await channel.send(Screen(_DAMAGED), f"{table_id}x")
            except errors.FAULTS as error:
                if not errors.refused(error):
                    continue
            await store.mark_told(services.database, table_id)

    async def _clear_up(self) -> None:
        services, database = self._services, self._services.database
        self._timer.set(services.tasks.now() + CLEAR_UP_EVERY)
        # Or else neither the date nor the list of servers can be trusted.
        if not await services.outages.confirm():
            self._timer.set(services.tasks.now() + AFTER_OUTAGE)
            return
        now = services.tasks.now()
        try:
            known = await retention.known_guilds(database)
            # A server in an outage is still listed, as unavailable.
            present = {guild.id for guild in services.client.guilds}
            await self._note_removals(known - present)
            for guild_id, removed_at in (await retention.removals(database)).items():
                if guild_id in present:
                    await retention.cancel_removal(database, guild_id)
                elif now - removed_at >= KEEP_SERVERS:
                    await retention.delete_guild(database, guild_id)
                    services.servers.drop(guild_id)
            # A refused thread has no retry of its own.
            for guild_id in {s.gathering.guild_id for s in services.gatherings if s.trouble}:
                services.publishers.hurry(guild_id)
            await retention.delete_older(database, now - KEEP_TABLES, now - KEEP_ROLLS)
        except StoreError as error:
            log.warning("Old data could not be deleted this time: %s", error)
