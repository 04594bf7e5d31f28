"""Keeping each season to its setting: marking its last night, closing it, and posting that."""

import logging

import discord

from bot.chat.mirror import Mirror
from bot.chat.services import Services
from bot.features.closing import calendar, queries
from bot.features.closing.screens import closing
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.features.nights.state import Night
from bot.features.settings.servers import Server, Servers
from bot.features.standings import terms
from bot.features.standings.queries.seasons import Season, season_board
from bot.transport import errors

log = logging.getLogger(__name__)

LONGEST_TRY = 14 * 24 * 60 * 60  # to post a closing that every channel refuses


class Keeper(Mirror):
    """One server's. Each step works everything out afresh from what is saved."""

    def __init__(self, services: Services, guild_id: int) -> None:
        super().__init__(services.tasks, f"The season of server {guild_id}")
        self._services = services
        self._database = services.database
        self._guild_id = guild_id
        self._seen: object = None  # the facts at its latest step
        self._settled: object = None  # and at the latest that left nothing to do
        self._rechecks = 0
        self._due: float | None = None
        self._refused: set[int] = set()  # the channels tried in this round

    def recheck(self) -> None:
        """Its season may have changed in the database."""
        self._rechecks += 1
        self.retry_now()

    def hear(self) -> None:
        """A post that keeps being refused must not hold up the next season's last night."""
        if self._facts() != self._seen:
            self.retry_now()
        else:
            self.wake()

    def stale(self) -> bool:
        if self._services.outages.is_out(self._guild_id):
            return False
        is_due = self._due is not None and self._due <= self._tasks.now()
        return is_due or self._facts() != self._settled

    def stale_at(self) -> float | None:
        return None if self._services.outages.is_out(self._guild_id) else self._due

    @property
    def _server(self) -> Server:
        return self._services[Servers][self._guild_id]

    def _sessions(self) -> list[AnySession]:
        here = (p.session.id for p in self._services.publishers.in_guild(self._guild_id))
        return list(filter(None, map(self._services[Gatherings].find, here)))

    def _facts(self) -> object:
        """All that it goes by outside the database. A result comes with a change of phase."""
        gatherings = [session.gathering for session in self._sessions()]
        plans = [(g.id, g.phase, g.counts_at, g.planned_minutes, g.weekly) for g in gatherings]
        return self._rechecks, self._server.season, self._server.zone, plans

    async def step(self) -> None:
        facts = self._seen = self._facts()
        server = self._server
        term = await terms.current(self._database, self._guild_id, server)
        post = await queries.next_post(self._database, self._guild_id)
        if facts != self._facts():
            return
        sessions, now = self._sessions(), self._tasks.now()
        nights = [s for s in sessions if isinstance(s.gathering, Night)]
        planned = calendar.dates([session.gathering for session in nights])
        cutoff = term.cutoff
        if cutoff and cutoff <= now and not calendar.waits_for_a_night(cutoff, planned):
            await self._close(term, cutoff, server)
            return
        marks = calendar.last_nights(term, planned, server.zone)
        for session in nights:
            if session.live and session.gathering.last_of != marks.get(session.id):
                await session.change(Night.mark_last, marks.get(session.id))
        recaps_due = {s.channel_id for s in sessions if s.gathering.phase == "finished"}
        if post and post.channel_id not in recaps_due:
            await self._post(post, [session.channel_id for session in nights])
        else:
            self._settled, self._due = facts, cutoff if cutoff and cutoff > now else None

    async def _close(self, term: terms.Term, cutoff: float, server: Server) -> None:
        assert term.last is not None
        assert server.season is not None
        if await self._services.outages.confirm(self._guild_id):
            season = Season(term.number, max(terms.last_minute(cutoff), term.last.ended_at))
            post_in = term.last.channel_id or server.season.channel_id
            await queries.close(self._database, self._guild_id, season, cutoff, post_in)

    async def _post(self, post: queries.Post, with_nights: list[int]) -> None:
        database, guild_id = self._database, self._guild_id
        board = await season_board(database, guild_id, Season(post.season, post.closed_at))
        channel = self._services.transport.channel(post.channel_id, guild_id, lambda: False)
        channel.note_restart(post.closed_at)  # Any earlier run may have posted it.
        try:
            await channel.send(closing(board), f"{guild_id}s{post.season}")
        except discord.HTTPException as error:
            if not errors.refused(error):
                raise
            if other := self._another_channel(post.channel_id, with_nights):
                await queries.redirect(database, guild_id, post, other)
                return
            if self._tasks.now() < post.closed_at + LONGEST_TRY:
                raise
            log.warning("%s is closed, and no channel would take its result", self._name)
        self._refused.clear()
        await queries.redirect(database, guild_id, post, None)

    def _another_channel(self, refused: int, with_nights: list[int]) -> int | None:
        """One that has a night, or where the setting was made. None once all have been tried."""
        self._refused.add(refused)
        setting = self._server.season
        for channel_id in (*with_nights, *([setting.channel_id] if setting else [])):
            if channel_id not in self._refused:
                return channel_id
        self._refused.clear()
        return None


class Keepers:
    """A server has one once it has had a setting."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._by_server: dict[int, Keeper] = {}

    def recheck(self, guild_id: int) -> None:
        if guild_id not in self._by_server:
            self._by_server[guild_id] = Keeper(self._services, guild_id)
        self._by_server[guild_id].recheck()

    def wake(self, guild_id: int) -> None:
        if keeper := self._by_server.get(guild_id):
            keeper.hear()

    def drop(self, guild_id: int) -> None:
        self._by_server.pop(guild_id, None)

    def wake_all(self) -> None:
        for keeper in self._by_server.values():
            keeper.wake()
