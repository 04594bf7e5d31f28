"""Deleting what is no longer wanted."""

import sqlite3
from collections.abc import Collection, Mapping

from bot.store.database import Database

# Every SQL table with a guild_id, and with a user_id. The rest hang from these.
_BY_GUILD = ("tables", "tournaments", "players", "months", "rolls", "servers", "removals")
_BY_USER = ("members", "results", "players", "months", "inboxes", "rolls")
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
    await _delete(database, "tournaments", "done AND changed_at < ?", tables_before)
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

    def work(db: sqlite3.Connection) -> None:
        rows = [(record, table_id) for table_id, record in records.items()]
        db.executemany("UPDATE tables SET record = ? WHERE id = ?", rows)
        for name in _BY_USER:
            db.execute(f"DELETE FROM {name} WHERE user_id = ?", (user_id,))
        # Nothing reads a tournament that is done, so it can go whole.
        db.execute("DELETE FROM tournaments WHERE done AND instr(record, ?)", (str(user_id),))

    await database.transact(work)
    # The write-ahead log would keep the old pages.
    await database.read("PRAGMA wal_checkpoint(TRUNCATE)")
