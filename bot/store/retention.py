"""The servers that have removed the bot, whose data is deleted after a while."""

from collections.abc import Collection, Sequence

from bot.store.database import Database


async def known_guilds(database: Database, tables: Sequence[str]) -> set[int]:
    sql = " UNION ".join(f"SELECT guild_id FROM {name}" for name in (*tables, "removals"))
    return {guild_id for (guild_id,) in await database.read(sql) if guild_id}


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
