"""Pair tests whose buttons are still up."""

from bot.store.database import Database


async def add(
    database: Database, roll_id: str, guild_id: int | None, user_id: int, now: float, record: str
) -> None:
    await database.write(
        "INSERT INTO rolls VALUES (?, ?, ?, ?, ?)", roll_id, guild_id, user_id, now, record
    )


async def find(database: Database, roll_id: str) -> str | None:
    rows = await database.read("SELECT record FROM rolls WHERE id = ?", roll_id)
    return str(rows[0][0]) if rows else None


async def swap(database: Database, roll_id: str, old: str, new: str) -> bool:
    """False if another click got there first."""
    sql = "UPDATE rolls SET record = ? WHERE id = ? AND record = ?"
    return await database.write(sql, new, roll_id, old) == 1
