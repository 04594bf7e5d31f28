"""Tournaments and game nights, each as one record."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.features.standings.queries import seasons
from bot.store.database import Database

Kind = Literal["tournament", "night"]
TABLES: dict[Kind, str] = {"tournament": "tournaments", "night": "nights"}


class Row(NamedTuple):
    kind: Kind
    id: str
    guild_id: int
    done: bool
    changed_at: float
    record: str


async def save(database: Database, rows: Sequence[Row], contest: seasons.Contest | None) -> None:
    """`contest` is the result, if this change ends one."""
    async with database.transaction() as db:
        for row in rows:
            await db.execute(f"REPLACE INTO {TABLES[row.kind]} VALUES (?, ?, ?, ?, ?)", row[1:])
        if contest:
            await seasons.add(db, contest)


async def unfinished(database: Database, kind: Kind) -> list[Row]:
    rows = await database.read(f"SELECT * FROM {TABLES[kind]} WHERE NOT done")
    return [Row(kind, *row) for row in rows]


async def find(database: Database, gathering_id: str) -> Row | None:
    for kind, name in TABLES.items():
        for row in await database.read(f"SELECT * FROM {name} WHERE id = ?", gathering_id):
            return Row(kind, *row)
    return None


async def set_aside(database: Database, kind: Kind, gathering_id: str) -> None:
    await database.write(f"UPDATE {TABLES[kind]} SET done = 1 WHERE id = ?", gathering_id)
