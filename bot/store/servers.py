"""Each server's settings."""

import json
from contextlib import suppress

from aiosqlite import Connection

from bot.store.database import Database


async def load(database: Database) -> dict[int, str]:
    return dict(await database.read("SELECT guild_id, record FROM servers"))


async def save(database: Database, guild_id: int, record: str) -> None:
    await database.write("REPLACE INTO servers VALUES (?, ?)", guild_id, record)


async def zone(db: Connection, guild_id: int) -> str | None:
    """For what a transaction files by month."""
    for (record,) in await db.execute_fetchall(
        "SELECT record FROM servers WHERE guild_id = ?", (guild_id,)
    ):
        with suppress(ValueError, AttributeError):  # Then the server has the defaults.
            found: str | None = json.loads(record).get("zone")
            return found
    return None
