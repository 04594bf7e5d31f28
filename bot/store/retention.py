"""Deleting what is no longer wanted."""

from collections.abc import Collection, Mapping

from bot.store import gatherings, unranking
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
# Few enough that a move waiting its turn is not held up.
_BATCH = 50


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
        await _delete(database, name, "guild_id = ?", guild_id)


async def delete_older(database: Database, tables_before: float, rolls_before: float) -> None:
    await _delete(database, "tables", "NOT live AND changed_at < ?", tables_before)
    for name in _GATHERINGS:
        await _delete(database, name, "done AND changed_at < ?", tables_before)
    await _delete(database, "rolls", "rolled_at < ?", rolls_before)


async def _delete(database: Database, name: str, where: str, value: float) -> None:
    sql = f"DELETE FROM {name} WHERE rowid IN (SELECT rowid FROM {name} WHERE {where} LIMIT ?)"
    while await database.write(sql, value, _BATCH) >= _BATCH:
        pass


async def tables_naming(database: Database, user_id: int) -> dict[str, str]:
    """Each one's record, by its id."""
    sql = "SELECT id, record FROM members JOIN tables ON id = table_id WHERE user_id = ?"
    return dict(await database.read(sql, user_id))


async def delete_user(database: Database, user_id: int, records: Mapping[str, str]) -> None:
    """`records` are those of the user's old tables, rewritten without them."""
    async with database.transaction() as db:
        await db.execute(  # Their private tables, which have no server.
            "DELETE FROM tables WHERE +guild_id = 0"
            " AND id IN (SELECT table_id FROM members WHERE user_id = ?)",
            (user_id,),
        )
        rows = [(record, table_id) for table_id, record in records.items()]
        await db.executemany("UPDATE tables SET record = ? WHERE id = ?", rows)
        keys = [(user_id, table_id) for table_id in records]
        await db.executemany("DELETE FROM members WHERE user_id = ? AND table_id = ?", keys)
        await unranking.everywhere(db, user_id)
        for name in _BY_USER:
            await db.execute(f"DELETE FROM {name} WHERE user_id = ?", (user_id,))
        for name in _GATHERINGS:  # Nothing reads one that is done, so it can go whole.
            await db.execute(f"DELETE FROM {name} WHERE done AND instr(record, ?)", (str(user_id),))
    # The write-ahead log would keep the old pages.
    await database.read("PRAGMA wal_checkpoint(TRUNCATE)")
