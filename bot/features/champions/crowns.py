"""Each server's reigning champions, and their crowns at its tables."""

from contextlib import suppress

from bot.features.champions import queries
from bot.features.champions.queries import Reign
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tables.registry import Registry
from bot.tables.seat import Seat
from bot.tables.table import Table


class Crowns:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._reigns: dict[int, Reign] = {}

    def __getitem__(self, guild_id: int) -> Reign:
        return self._reigns.get(guild_id, Reign())

    def servers_of(self, user_id: int) -> list[int]:
        return [guild_id for guild_id, reign in self._reigns.items() if user_id in reign.champions]

    async def load(self, guild_id: int | None = None) -> None:
        """One server's, or else every one's."""
        found = await queries.reigns(self._database, guild_id)
        self._reigns.pop(guild_id or 0, None)
        self._reigns |= found

    def mark(self, table: Table) -> None:
        for seat in table.seats:
            seat.crowned = self._wears_one(table, seat)

    async def mark_tables(self, tables: Registry, guild_id: int) -> None:
        """Any change to a table marks its seats, so one that is behind gets an empty change."""
        for session in tables.in_guild(guild_id):
            table = session.table
            if table.live and any(s.crowned != self._wears_one(table, s) for s in table.seats):
                with suppress(StoreError):  # Its next move will do it.
                    await session.change(lambda _: None)

    def _wears_one(self, table: Table, seat: Seat) -> bool:
        return seat.human and seat.user_id in self[table.guild_id].champions
