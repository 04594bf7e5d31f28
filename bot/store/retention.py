"""The servers that have removed the bot, whose data is deleted after a while."""

from collections.abc import Collection, Sequence

from bot.store.database import Database

READ_TOGETHER = 2000  # rows


async def known_guilds(database: Database, tables: Sequence[str]) -> set[int]:
    """Each read is short, and the next skips the rest of its last server's rows."""
    known = set()
    for name in (*tables, "removals"):
        rows = f"SELECT guild_id FROM {name} WHERE guild_id > ? ORDER BY guild_id LIMIT ?"
        last = 0
        while found := await database.read(f"SELECT DISTINCT * FROM ({rows})", last, READ_TOGETHER):
            known |= {guild_id for (guild_id,) in found}
            (last,) = max(found)
    return known


async def note_removals(database: Database, guild_ids: Collection[int], now: float) -> None:
    sql = "INSERT OR IGNORE INTO removals VALUES (?, ?)"
    await database.write_together({sql: [(guild_id, now) for guild_id in guild_ids]})


async def removals(database: Database) -> dict[int, float]:
    return dict(await database.read("SELECT guild_id, removed_at FROM removals"))


async def cancel_removal(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM removals WHERE guild_id = ?", guild_id)


async def delete_guild(database: Database, guild_id: int, tables: Sequence[str]) -> None:
    for name in (*tables, "removals"):
        await database.delete_in_batches(name, "guild_id = ?", guild_id)
