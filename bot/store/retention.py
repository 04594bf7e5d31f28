"""Deleting what is no longer wanted."""

from collections.abc import Collection, Mapping

from bot.features.gatherings import queries as gatherings
from bot.features.standings.queries import unranking
from bot.store.database import Database

# Every SQL table with a guild_id, and but for `members` with a user_id. The rest hang from these.
_GATHERINGS = tuple(gatherings.TABLES.values())
_SEASONS = ("contests", "seasons", "season_titles")
_BY_GUILD = (
    "tables",
    *_GATHERINGS,
    *_SEASONS,
    "players",
    "months",
    "rolls",
    "characters",
    "servers",
    "removals",
)
_BY_USER = ("inboxes", "rolls", "characters")
_REWRITTEN_TOGETHER = 20  # Few enough that no other table notices.


async def known_guilds(database: Database) -> set[int]:
    sql = " UNION ".join(f"SELECT guild_id FROM {name}" for name in _BY_GUILD)
    return {guild_id for (guild_id,) in await database.read(sql) if guild_id}


async def note_removals(database: Database, guild_ids: Collection[int], now: float) -> None:
    rows = [(guild_id, now) for guild_id in guild_ids]
    await database.write_many("INSERT OR IGNORE INTO removals VALUES (?, ?)", rows)


async def removals(database: Database) -> dict[int, float]:
    return dict(await database.read("SELECT guild_id, removed_at FROM removals"))


async def cancel_removal(database: Database, guild_id: int) -> None:
    await database.write("DELETE FROM removals WHERE guild_id = ?", guild_id)


async def delete_guild(database: Database, guild_id: int) -> None:
    for name in _BY_GUILD:
        await database.delete_gently(name, "guild_id = ?", guild_id)


async def delete_older(database: Database, tables_before: float, rolls_before: float) -> None:
    await database.delete_gently("tables", "NOT live AND changed_at < ?", tables_before)
    for name in _GATHERINGS:
        await database.delete_gently(name, "done AND changed_at < ?", tables_before)
    await database.delete_gently("rolls", "rolled_at < ?", rolls_before)


async def tables_naming(database: Database, user_id: int, but: Collection[str]) -> dict[str, str]:
    """A few of their records, by id."""
    sql = (
        "SELECT id, record FROM members JOIN tables ON id = table_id"
        f" WHERE user_id = ? AND id NOT IN ({', '.join('?' * len(but))}) LIMIT ?"
    )
    return dict(await database.read(sql, user_id, *but, _REWRITTEN_TOGETHER))


async def replace_records(database: Database, user_id: int, records: Mapping[str, str]) -> None:
    """`records` are those of the user's old tables, rewritten without them."""
    async with database.transaction() as db:
        rows = [(record, table_id) for table_id, record in records.items()]
        await db.executemany("UPDATE tables SET record = ? WHERE id = ?", rows)
        keys = [(user_id, table_id) for table_id in records]
        await db.executemany("DELETE FROM members WHERE user_id = ? AND table_id = ?", keys)


async def delete_private_tables(database: Database, user_id: int) -> None:
    theirs = "+guild_id = 0 AND id IN (SELECT table_id FROM members WHERE user_id = ?)"
    await database.delete_gently("tables", theirs, user_id)


async def delete_user(database: Database, user_id: int, now: float) -> None:
    """From all but the tables."""
    await unranking.everywhere(database, user_id, now)
    for name in _BY_USER:
        await database.delete_gently(name, "user_id = ?", user_id)
    for name in _GATHERINGS:  # One that is done has nothing left to show, so it can go whole.
        await database.delete_gently(name, "done AND instr(record, ?)", str(user_id))
