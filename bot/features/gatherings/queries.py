"""Each gathering is one record, in the SQL table of its kind."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.standings.queries import seasons
from bot.store.database import Database


class Row(NamedTuple):
    id: str
    guild_id: int
    done: bool
    changed_at: float
    record: str


async def save(
    database: Database, table: str, rows: Sequence[Row], contest: seasons.Contest | None = None
) -> None:
    """`contest` is the result, if this change ends one."""
    async with database.transaction() as db:
        for row in rows:
            await db.execute(f"REPLACE INTO {table} VALUES (?, ?, ?, ?, ?)", row)
        if contest:
            await seasons.add(db, contest)


async def unfinished(database: Database, table: str) -> list[Row]:
    return [Row(*row) for row in await database.read(f"SELECT * FROM {table} WHERE NOT done")]


async def find(database: Database, table: str, gathering_id: str) -> Row | None:
    rows = await database.read(f"SELECT * FROM {table} WHERE id = ?", gathering_id)
    return Row(*rows[0]) if rows else None


async def set_aside(database: Database, table: str, gathering_id: str) -> None:
    await database.write(f"UPDATE {table} SET done = 1 WHERE id = ?", gathering_id)
