"""Every table on show, by its id and by its channel."""

import asyncio
from collections.abc import Iterator

from bot.store import tables as store
from bot.store.database import Database
from bot.tables import hosting, records
from bot.tables.session import Session
from bot.tables.table import Draft, Table
from bot.tasks import Tasks


class Registry:
    def __init__(self, database: Database, tasks: Tasks, droid_pause: float) -> None:
        self._database = database
        self._tasks = tasks
        self._droid_pause = droid_pause
        self._by_id: dict[str, Session] = {}
        self._by_channel: dict[int, Session] = {}
        self._opening = asyncio.Lock()

    def __iter__(self) -> Iterator[Session]:
        return iter(list(self._by_id.values()))

    def in_channel(self, channel_id: int) -> Session | None:
        session = self._by_channel.get(channel_id)
        return session if session and session.table.live else None

    async def of_user(self, user_id: int) -> list[Session]:
        ids = await store.live_tables_of(self._database, user_id)
        sessions = [self._by_id[table_id] for table_id in ids if table_id in self._by_id]
        return [session for session in sessions if session.table.seat_of(user_id) is not None]

    async def recall(self, table_id: str) -> Table | None:
        """A table as last saved, even one that is long over."""
        row = await store.find(self._database, table_id)
        return records.table_from(row) if row else None

    async def lobby_in(self, channel_id: int) -> Session | None:
        """The channel's open lobby, counting one that is being opened right now."""
        async with self._opening:
            session = self.in_channel(channel_id)
            return session if session and session.table.phase == "lobby" else None

    async def open(self, table: Table) -> Session:
        async with self._opening:
            if old := self.in_channel(table.channel_id):
                await old.change(hosting.make_way)
            await store.save(self._database, records.to_save(Draft(table, table.since), None))
            session = self.adopt(table)
        session.release()
        return session

    def adopt(self, table: Table) -> Session:
        session = self._by_id[table.id] = Session(
            table, self._database, self._tasks, self._droid_pause
        )
        if table.live:
            self._by_channel[table.channel_id] = session
        return session

    def drop(self, session: Session) -> None:
        del self._by_id[session.table.id]
        if self._by_channel.get(session.table.channel_id) is session:
            del self._by_channel[session.table.channel_id]
