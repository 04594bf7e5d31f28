"""What is read of a table for its summary, and to take somebody out of that."""

from collections.abc import Mapping, Sequence

import aiosqlite

from bot.store.database import Database

REWRITTEN_TOGETHER = 20  # Few enough that other tables' saves are not held up.


async def hand_endings(db: aiosqlite.Connection, table_ids: Sequence[str]) -> list[str]:
    """The bodies of the tables' showdowns and walkovers, so that no other event is parsed."""
    rows = await db.execute_fetchall(
        f"SELECT body FROM events WHERE table_id IN ({', '.join('?' * len(table_ids))}) AND post"
        """ AND (instr(body, '"showdown"') OR instr(body, '"walkover"'))""",
        table_ids,
    )
    return [body for (body,) in rows]


async def ended_with(database: Database, guild_id: int, user_id: int, after: str) -> dict[str, str]:
    """The records of a few of the user's old tables in a server, in order of id."""
    rows = await database.read(
        "SELECT id, record FROM members CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ? AND table_id > ? AND guild_id = ? AND NOT live"
        " ORDER BY table_id LIMIT ?",
        *(user_id, after, guild_id, REWRITTEN_TOGETHER),
    )
    return dict(rows)


async def replace_records(database: Database, records: Mapping[str, str]) -> None:
    rows = [(record, table_id) for table_id, record in records.items()]
    async with database.transaction() as db:
        await db.executemany("UPDATE tables SET record = ? WHERE id = ?", rows)
