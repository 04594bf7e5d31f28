"""Each server's settings."""

from bot.store.database import Database


async def load(database: Database) -> dict[int, str]:
    return dict(await database.read("SELECT guild_id, record FROM servers"))


async def save(database: Database, guild_id: int, record: str) -> None:
    await database.write("REPLACE INTO servers VALUES (?, ?)", guild_id, record)
