"""A thread and a greeting for each of a gathering's tables."""

import discord

from bot.chat.mirror import Mirror
from bot.common.refusal import Refusal
from bot.features.gatherings import matches
from bot.features.gatherings.messages.live import GatheringMessage
from bot.features.gatherings.screens import NO_THREAD, NO_VOICE, STALLED, greeting, thread_name
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering, Match
from bot.features.nights.state import Sitting
from bot.features.settings.servers import Servers
from bot.session import STALLED_AFTER
from bot.transport import errors
from bot.transport.transport import Transport

CLOCK_SKEW = 60  # between this machine and Discord


class Threads(Mirror):
    def __init__(
        self, session: AnySession, transport: Transport, live: GatheringMessage, servers: Servers
    ) -> None:
        super().__init__(transport.tasks, f"{session.name}, threads")
        self._session = session
        self._transport = transport
        self._live = live
        self._servers = servers
        self._refusal = ""
        self._blocked: set[str] = set()  # the tables that it holds up

    def stale(self) -> bool:
        return self._next() is not None

    @property
    def working(self) -> bool:
        return self.busy and self._failures < STALLED_AFTER

    def rested(self) -> None:
        self._session.report_trouble(self._refusal or (STALLED if self.stale() else ""))
        self._live.wake()

    def report_failures(self, failures: int) -> None:
        if failures >= STALLED_AFTER:
            self.rested()

    def hurry(self) -> None:
        self._refusal = ""
        self._blocked.clear()
        self._session.report_trouble("")
        super().hurry()

    def _next(self) -> Match | None:
        return next((m for m in self._session.unseated if m.table_id not in self._blocked), None)

    async def step(self) -> None:
        match, session = self._next(), self._session
        assert match is not None
        try:
            if match.thread_id is None:
                await session.change(matches.place, match.table_id, await self._thread(match))
            else:
                await self._seat(match, match.thread_id)
        except Refusal as refusal:
            self._refusal = refusal.words
            # One refusal speaks for every thread still to be made.
            unplaced = [m.table_id for m in session.unseated if m.thread_id is None]
            self._blocked.update((match.table_id, *unplaced))

    async def _thread(self, match: Match) -> int:
        gathering: Gathering = self._session.gathering
        where = gathering.channel_id
        name = thread_name(gathering, match, self._servers[gathering.guild_id].zone)
        since = match.since if isinstance(match, Sitting) else gathering.since
        # Threads have no nonce. One that was made just before a crash is known by its name.
        for thread_id in self._transport.own_threads(where, name, since - CLOCK_SKEW):
            if self._session.tables.in_channel(thread_id) is None:
                return thread_id
        try:
            return await self._transport.open_thread(where, name)
        except discord.HTTPException as error:
            if errors.refused(error):
                raise Refusal(NO_THREAD) from None
            raise

    async def _seat(self, match: Match, thread_id: int) -> None:
        session, tables = self._session, self._session.tables
        gathering: Gathering = session.gathering
        # Before the greeting, or each new try would ping the players for nothing.
        tables.require_room(gathering.guild_id, 1)
        used_before = sum(other.thread_id == thread_id for other in gathering.matches) > 1
        if used_before and self._transport.is_locked(thread_id):
            await session.change(matches.place, match.table_id, None)
            return
        if tables.in_channel(thread_id):
            if not used_before:
                raise Refusal(f"Another table is open in <#{thread_id}>. End it, then Try again.")
            await session.change(matches.place, match.table_id, None)
            return
        lost = await tables.recall(match.lost[-1]) if match.lost else None
        try:
            if screen := greeting(gathering, match, moved=bool(lost and lost.game)):
                thread = self._transport.channel(thread_id, gathering.guild_id)
                await thread.send(screen, f"{match.table_id}g")
        except discord.HTTPException as error:
            if not errors.refused(error):
                raise
            if used_before and error.code in errors.THREAD_LOST:
                await session.change(matches.place, match.table_id, None)
                return
            # Players who cannot see a table must not lose by not coming to it.
            # A table whose thread is lost finds that out for itself, and moves.
            if error.code not in errors.THREAD_LOST:
                raise Refusal(NO_VOICE) from None
        await session.open_table(match.table_id, lost)
