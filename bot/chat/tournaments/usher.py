"""Keeping a tournament's threads and tables in step with its saved stage."""

from collections.abc import Awaitable, Callable

import discord

from bot.chat import wire
from bot.chat.channel import Channel
from bot.chat.mirror import Mirror
from bot.chat.stage import Services
from bot.render.tournament import greeting, thread_name
from bot.store import tables as store
from bot.tables import hosting
from bot.tables.refusal import Refusal
from bot.tables.registry import Registry
from bot.tables.session import Session
from bot.tables.table import Table
from bot.tournaments import stages
from bot.tournaments.book import Book

OpenTable = Callable[[Table], Awaitable[None]]

CLOCK_SKEW = 60  # between this machine and Discord

_NO_THREAD = (
    "I can't open a thread here. I need Create Public Threads, and room for more threads in "
    "the server. Once that is mended, press Try again."
)
_NO_VOICE = (
    "I can't post in a table's thread, so its clock has stopped. "
    "Check that I may Send Messages in Threads and Embed Links, then press Try again."
)
_STALLED = "I could not set up the next tables. Press Try again."


class Usher(Mirror):
    def __init__(
        self,
        services: Services,
        book: Book,
        tables: Registry,
        open_table: OpenTable,
        on_rest: Callable[[], None],
    ) -> None:
        super().__init__(services.tasks, f"Tournament {book.tournament.id}, tables")
        self._services = services
        self._book = book
        self._tables = tables
        self._open_table = open_table
        self._on_rest = on_rest
        self._refusal = ""
        self._blocked: set[str] = set()  # the tables that it holds up

    @property
    def trouble(self) -> str:
        """Why the tournament is not going on."""
        if self._unseen():
            return _NO_VOICE
        return self._refusal or (_STALLED if not self.busy and self.stale() else "")

    def _unseen(self) -> list[Session]:
        sessions = (self._tables.live(heat.table_id) for heat in self._book.tournament.heats)
        return [session for session in sessions if session and "unseen" in session.holds]

    def stale(self) -> bool:
        return self._next() is not None

    def rested(self) -> None:
        self._on_rest()

    def hurry(self) -> None:
        self._refusal = ""
        self._blocked.clear()
        for session in self._unseen():
            session.on_change()
        super().hurry()

    def _next(self) -> int | None:
        """The first heat whose table is running when it should not be, or the reverse."""
        tournament = self._book.tournament
        for number, heat in enumerate(tournament.heats):
            wanted = tournament.live and heat.places is None and heat.table_id not in self._blocked
            if wanted != (self._tables.live(heat.table_id) is not None):
                return number
        return None

    async def step(self) -> None:
        number, book = self._next(), self._book
        assert number is not None
        heat, now = book.tournament.heats[number], self._tasks.now()
        try:
            if session := self._tables.live(heat.table_id):
                await session.change(hosting.close, "host")
            elif heat.thread_id is None:
                await book.change(stages.place, number, await self._thread(number))
            elif await store.find(self._services.database, heat.table_id):
                await book.change(
                    stages.settle, number, await self._tables.recall(heat.table_id), now
                )
            else:
                await self._seat(number)
        except Refusal as refusal:
            self._refusal = refusal.text
            # One refusal speaks for every thread still to be made.
            unplaced = [h.table_id for h in book.tournament.heats if h.thread_id is None]
            self._blocked.update((heat.table_id, *unplaced))

    async def pass_on_hosting(self) -> None:
        tournament = self._book.tournament
        for heat in tournament.heats:
            if session := self._tables.live(heat.table_id):
                await session.change(hosting.appoint, tournament.host_id)

    async def _thread(self, number: int) -> int:
        tournament = self._book.tournament
        name = thread_name(tournament, number)
        channel = self._services.client.get_channel(tournament.channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise ConnectionError  # Its server is in an outage, or the caretaker is on the way.
        # Threads have no nonce. One that was made just before a crash is known by its name.
        for thread in channel.threads:
            ours = thread.owner_id == channel.guild.me.id and thread.name == name
            free = self._tables.in_channel(thread.id) is None
            if ours and free and wire.born(thread.id) >= tournament.since - CLOCK_SKEW:
                return thread.id
        try:
            public = discord.ChannelType.public_thread
            return (await wire.call(channel.create_thread(name=name, type=public))).id
        except discord.HTTPException as error:
            if wire.refused(error):
                raise Refusal(_NO_THREAD) from None
            raise

    async def _seat(self, number: int) -> None:
        services, tournament = self._services, self._book.tournament
        heat = tournament.heats[number]
        assert heat.thread_id is not None
        # Before the greeting, or each new try would ping the players for nothing.
        self._tables.require_room(tournament.guild_id, 1)
        if self._tables.in_channel(heat.thread_id):
            raise Refusal(f"Another table is open in <#{heat.thread_id}>. End it, then Try again.")
        lost = await self._tables.recall(heat.lost[-1]) if heat.lost else None
        thread = Channel(services.client, heat.thread_id, services.gallery(None))
        try:
            screen = greeting(tournament, number, moved=bool(lost and lost.game))
            await thread.send(screen, f"{heat.table_id}g")
        except discord.HTTPException as error:
            if not wire.refused(error):
                raise
            # Players who cannot see a table must not lose by not coming to it.
            if error.code != wire.CHANNEL_GONE:  # A table finds that out for itself, and moves.
                raise Refusal(_NO_VOICE) from None
        # The book again, since a player may have asked to be forgotten meanwhile.
        await self._open_table(
            stages.table_for(self._book.tournament, number, lost, self._tasks.now())
        )
