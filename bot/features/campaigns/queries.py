"""The SQL for rolls and character sheets."""

from typing import NamedTuple

from aiosqlite import Connection

from bot.store.database import Database

_ROW = "id, guild_id, user_id, rolled_at, record"
_WHOSE = "WHERE guild_id = ? AND user_id = ?"


class RollRow(NamedTuple):
    id: str
    guild_id: int | None
    user_id: int
    rolled_at: float
    record: str


async def add(db: Connection, row: RollRow, *, is_open: bool) -> None:
    await db.execute(f"INSERT INTO rolls ({_ROW}, open) VALUES (?, ?, ?, ?, ?, ?)", (*row, is_open))


async def update(db: Connection, row: RollRow, *, is_open: bool) -> None:
    sql = "UPDATE rolls SET record = ?, open = ? WHERE id = ?"
    await db.execute(sql, (row.record, is_open, row.id))


async def delete(database: Database, roll_id: str) -> None:
    await database.write("DELETE FROM rolls WHERE id = ?", roll_id)


async def _rows(database: Database, where: str, *values: object) -> list[RollRow]:
    rows = await database.read(f"SELECT {_ROW} FROM rolls WHERE {where}", *values)
    return [RollRow(*row) for row in rows]


async def find(database: Database, roll_id: str) -> RollRow | None:
    return next(iter(await _rows(database, "id = ?", roll_id)), None)


async def open_of(database: Database, guild_id: int | None, user_id: int) -> list[RollRow]:
    return await _rows(database, "open AND user_id = ? AND guild_id IS ?", user_id, guild_id)


async def all_open(database: Database) -> list[RollRow]:
    return await _rows(database, "open")


async def note_buttons(database: Database, roll_id: str, channel_id: int, message_id: int) -> None:
    sql = "UPDATE rolls SET channel_id = ?, message_id = ? WHERE id = ?"
    await database.write(sql, channel_id, message_id, roll_id)


async def note_buttons_gone(database: Database, roll_id: str) -> None:
    sql = "UPDATE rolls SET channel_id = NULL, message_id = NULL WHERE id = ?"
    await database.write(sql, roll_id)


async def settled_with_buttons(database: Database) -> list[tuple[RollRow, int, int]]:
    """Each with the ids of its channel and its message."""
    sql = f"SELECT {_ROW}, channel_id, message_id FROM rolls WHERE message_id AND NOT open"
    return [
        (RollRow(*row), channel, message) for *row, channel, message in await database.read(sql)
    ]


async def find_sheet(database: Database, guild_id: int | None, user_id: int) -> str | None:
    rows = await database.read(f"SELECT record FROM characters {_WHOSE}", guild_id, user_id)
    return str(rows[0][0]) if rows else None


async def add_sheet(db: Connection, guild_id: int | None, user_id: int, record: str) -> None:
    await db.execute("REPLACE INTO characters VALUES (?, ?, ?)", (guild_id, user_id, record))


async def update_sheet(db: Connection, guild_id: int | None, user_id: int, record: str) -> None:
    await db.execute(f"UPDATE characters SET record = ? {_WHOSE}", (record, guild_id, user_id))


async def delete_sheet(db: Connection, guild_id: int | None, user_id: int) -> None:
    await db.execute(f"DELETE FROM characters {_WHOSE}", (guild_id, user_id))
