"""A finished match as one person may read it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.common.refusal import Refusal
from bot.store.database import Database
from bot.tables import queries, stored
from bot.tables.registry import Registry
from bot.tables.table import NO_SERVER, Table
from sabacc import Event
from sabacc.sentences import Reader

MOST_OFFERED = 25
STRETCH = 120  # events read at a time: more than a page, but few enough not to delay a move


@dataclass(frozen=True, slots=True)
class Viewer:
    user_id: int
    guild_id: int
    channel_id: int
    reader: Reader

    def may_read(self, table: Table) -> bool:
        """What was public in one channel is not public in the whole server."""
        there = table.channel_id == self.channel_id
        sat = any(seat.user_id == self.user_id for seat in table.seats)
        return (sat and self.guild_id in (table.guild_id, NO_SERVER)) or there

    def played_here(self, table: Table) -> bool:
        """A slow table is played in DMs too, and some others in threads of a channel."""
        if self.guild_id == NO_SERVER:
            return table.policy.in_dm or table.slow
        return self.channel_id in (table.channel_id, table.policy.home_channel)


async def recent(database: Database, viewer: Viewer) -> list[Table]:
    """Newest first, and without their games."""
    found = await queries.played(
        database, viewer.guild_id, viewer.channel_id, viewer.user_id, MOST_OFFERED
    )
    tables = filter(None, map(stored.outline, found))
    return [table for table in tables if viewer.may_read(table) and not table.moved]


@dataclass(frozen=True, slots=True)
class Stretch:
    """A run of a match's events, read from the database together."""

    numbers: range
    events: list[tuple[int, Event]]  # those of them that the viewer may know


@dataclass(frozen=True, slots=True)
class Story:
    table: Table
    viewer: Viewer
    _database: Database
    _lock: asyncio.Lock

    @property
    def end(self) -> int:
        """The number after the last event's, where the standings go."""
        return self.table.events + 1

    async def stretch(self, first: int) -> Stretch:
        table, numbers = self.table, range(first, first + STRETCH)
        # A match that moved to a new thread went on with the same numbering.
        parts = *table.policy.earlier, table.id
        rows = []
        async with self._lock:
            for part in parts:
                rows += await queries.events_of(self._database, part, first, numbers[-1])
        seen = [
            (n, e) for n, e in stored.events_from(rows) if _saw(table, self.viewer.user_id, n, e)
        ]
        return Stretch(numbers, seen)


class Histories:
    def __init__(self, database: Database, tables: Registry) -> None:
        self._database = database
        self._tables = tables
        # Readers queue here, so that a move finds at most one of them ahead of it at the database.
        self._lock = asyncio.Lock()
        self._reading_through: set[int] = set()

    async def story(self, viewer: Viewer, table_id: str | None) -> Story:
        """With no id, the latest."""
        async with self._lock:
            table = await self._tables.recall(table_id or await self._latest(viewer))
        if table is None or table.live or table.game is None or not viewer.may_read(table):
            raise Refusal("I have no such finished match. Pick one from the list as you type.")
        return Story(table, viewer, self._database, self._lock)

    @contextmanager
    def reading_through(self, user_id: int) -> Iterator[None]:
        """For work that grows with the match. A user has one such job at a time."""
        if user_id in self._reading_through:
            raise Refusal("I'm still going through a match for you. Ask again once you have it.")
        self._reading_through.add(user_id)
        try:
            yield
        finally:
            self._reading_through.remove(user_id)

    async def _latest(self, viewer: Viewer) -> str:
        latest = await recent(self._database, viewer)
        if not latest:
            raise Refusal("No match has finished here, and I have none of yours to show.")
        return next(filter(viewer.played_here, latest), latest[0]).id


def _saw(table: Table, user_id: int, number: int, event: Event) -> bool:
    if event.to is None:
        return True
    seat = table.seats[event.to]
    return seat.user_id == user_id and (seat.handed_over is None or number <= seat.handed_over)
