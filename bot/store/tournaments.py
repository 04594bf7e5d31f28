"""Tournaments, each as one record."""

from bot.store.database import Database


async def save(
    database: Database, tournament_id: str, guild_id: int, done: bool, now: float, record: str
) -> None:
    await database.write(
        "REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?)",
        *(tournament_id, guild_id, done, now, record),
    )


async def unfinished(database: Database) -> dict[str, str]:
    return dict(await database.read("SELECT id, record FROM tournaments WHERE NOT done"))


async def set_aside(database: Database, tournament_id: str) -> None:
    await database.write("UPDATE tournaments SET done = 1 WHERE id = ?", tournament_id)
