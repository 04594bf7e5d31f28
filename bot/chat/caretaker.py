"""Clearing up: after deleted channels, departed servers, and the passing of time."""

import logging
from collections.abc import Callable
from contextlib import suppress

import discord
from discord.ext import commands

from bot.chat import wire
from bot.chat.cantina import Cantina
from bot.chat.channel import Channel
from bot.chat.tournaments.circuit import Director
from bot.render.screen import Screen
from bot.store import retention
from bot.store import tables as store
from bot.store.database import StoreError
from bot.tables.table import Table
from bot.tasks import Alarm
from bot.tournaments import signup
from bot.tournaments.tournament import Tournament

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60
KEEP_SERVERS, KEEP_TABLES, KEEP_ROLLS = 30 * DAY, 90 * DAY, 30 * DAY
# Long enough after start-up for every server to have announced itself.
FIRST_ROUND, ROUNDS = 60, DAY / 4

_DAMAGED = (
    "I can't read the saved game at this table, so I have had to close it. I'm sorry. "
    "`/sabacc start` opens a new one."
)


class Caretaker(commands.Cog):
    def __init__(self, cantina: Cantina) -> None:
        self._cantina = cantina
        self._services = cantina.services
        self._alarm = Alarm(self._services.tasks, self._do_rounds)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._alarm.set(self._services.tasks.now() + FIRST_ROUND)
        await self._own_up()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreError):  # The next round would notice.
            await self._note_removals({guild.id})

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(StoreError):
            await retention.cancel_removal(self._services.database, guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(lambda table: table.channel_id == channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(lambda table: table.channel_id == thread.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_thread_update")
    async def _permissions_may_be_back(self, _: object, changed: discord.Role) -> None:
        for session in self._cantina.tables.in_guild(changed.guild.id):
            self._cantina.showing(session).board.hurry()
        for director in self._cantina.tournaments:
            if director.tournament.guild_id == changed.guild.id:
                director.hurry()

    async def _abandon(self, lost: Callable[[Table | Tournament], bool]) -> None:
        for director in self._cantina.tournaments:
            if lost(director.tournament):
                with suppress(StoreError):  # Its next message would notice.
                    await director.bracket.abandon()
        for session in self._cantina.tables:
            if lost(session.table) and (publisher := self._cantina.find(session.table.id)):
                with suppress(StoreError):  # Its next message would notice.
                    await publisher.board.abandon()

    async def _note_removals(self, guild_ids: set[int]) -> None:
        if guild_ids:
            await self._abandon(lambda table: table.guild_id in guild_ids)
            now = self._services.tasks.now()
            await retention.note_removals(self._services.database, guild_ids, now)

    async def _own_up(self) -> None:
        """Tell each channel whose table could not be restored."""
        services = self._services
        for table_id, channel_id in await store.damaged_and_untold(services.database):
            try:
                channel = Channel(services.client, channel_id, services.gallery(None))
                await channel.send(Screen(_DAMAGED), f"{table_id}x")
            except wire.FAULTS as error:
                if not wire.refused(error):
                    continue
            await store.mark_told(services.database, table_id)

    async def _do_rounds(self) -> None:
        services, now = self._services, self._services.tasks.now()
        database = services.database
        self._alarm.set(now + ROUNDS)
        if not self._cantina.online:  # Then the list of servers cannot be trusted.
            return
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
            for director in self._cantina.tournaments:
                await _chase(director, now)
            await retention.delete_older(database, now - KEEP_TABLES, now - KEEP_ROLLS)
        except StoreError as error:
            log.warning("Old data could not be deleted this time: %s", error)


async def _chase(director: Director, now: float) -> None:
    """Try again at whatever holds a tournament up, until it has waited too long."""
    tournament = director.tournament
    if now - tournament.since >= signup.SIGNUP_LIFE:
        if not tournament.live and not director.bracket.busy:
            await director.book.change(Tournament.put_away)
        elif tournament.phase == "signup" or director.usher.trouble:
            await director.book.change(signup.call_off)
    director.hurry()
