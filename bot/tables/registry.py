"""Every table on show, by its id and by its channel."""

import asyncio
from collections.abc import Iterator

from bot.store import tables as store
from bot.store.database import Database
from bot.tables import hosting, records
from bot.tables.refusal import Refusal
from bot.tables.session import Session
from bot.tables.table import Draft, Table
from bot.tasks import Tasks

MOST_TABLES = 100  # in one server


class Registry:
    def __init__(self, database: Database, tasks: Tasks, droid_pause: float) -> None:
        self._database = database
        self._tasks = tasks
        self._droid_pause = droid_pause
        self._by_id: dict[str, Session] = {}
        self._by_channel: dict[int, Session] = {}
        self._by_guild: dict[int, dict[str, Session]] = {}
        self.rewriting = asyncio.Lock()  # for changing tables that have no session
        self._opening = asyncio.Lock()

    def __iter__(self) -> Iterator[Session]:
        return iter(list(self._by_id.values()))

    def in_channel(self, channel_id: int) -> Session | None:
        session = self._by_channel.get(channel_id)
        return session if session and session.table.live else None

    def live(self, table_id: str) -> Session | None:
        session = self._by_id.get(table_id)
        return session if session and session.table.live else None

    def in_guild(self, guild_id: int) -> list[Session]:
        return list(self._by_guild.get(guild_id, {}).values())

    async def of_user(self, user_id: int) -> list[Session]:
        ids = await store.live_tables_of(self._database, user_id)
        sessions = [self._by_id[table_id] for table_id in ids if table_id in self._by_id]
        return [session for session in sessions if session.table.seat_of(user_id) is not None]

    async def recall(self, table_id: str) -> Table | None:
        """A table as last saved, even one that is long over."""
        row = await store.find(self._database, table_id)
        try:
            return records.table_from(row) if row else None
        except ValueError:
            return None

    async def lobby_in(self, channel_id: int) -> Session | None:
        """The channel's open lobby, counting one that is being opened right now."""
        async with self._opening:
            session = self.in_channel(channel_id)
            return session if session and session.table.phase == "lobby" else None

    async def open(self, table: Table) -> Session:
        async with self._opening:
            if old := self.in_channel(table.channel_id):
                await old.change(hosting.make_way)
            self.require_room(table.guild_id, 1)
            await store.save(self._database, records.to_save(Draft(table, table.since), None))
            session = self.adopt(table)
        session.release()
        return session

    def require_room(self, guild_id: int, tables: int) -> None:
        if sum(session.table.live for session in self.in_guild(guild_id)) + tables > MOST_TABLES:
            raise Refusal(f"A server can have {MOST_TABLES} tables open. Finish or end one first.")

    def adopt(self, table: Table) -> Session:
        session = self._by_id[table.id] = Session(
            table, self._database, self._tasks, self._droid_pause
        )
        self._by_guild.setdefault(table.guild_id, {})[table.id] = session
        if table.live:
            self._by_channel[table.channel_id] = session
        return session

    def drop(self, session: Session) -> None:
        del self._by_id[session.table.id]
        del self._by_guild[session.table.guild_id][session.table.id]
        if not self._by_guild[session.table.guild_id]:
            del self._by_guild[session.table.guild_id]
        if self._by_channel.get(session.table.channel_id) is session:
            del self._by_channel[session.table.channel_id]
