"""Taking one user out of the standings."""

import aiosqlite

from bot.store.database import Database

_STANDINGS = ("results", "months", "players", "placings", "season_titles")


async def in_server(database: Database, guild_id: int, user_id: int) -> None:
    """Other players' ratings, and the matches' stories, stay."""
    async with database.transaction() as db:
        for name in _STANDINGS:
            sql = f"DELETE FROM {name} WHERE user_id = ? AND guild_id = ?"
            await db.execute(sql, (user_id, guild_id))


async def everywhere(db: aiosqlite.Connection, user_id: int) -> None:
    """Within the transaction that forgets them."""
    for name in _STANDINGS:
        await db.execute(f"DELETE FROM {name} WHERE user_id = ?", (user_id,))
