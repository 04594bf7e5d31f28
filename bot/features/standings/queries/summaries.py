"""What is read of a table for its summary."""

from collections.abc import Sequence

import aiosqlite


async def hand_endings(db: aiosqlite.Connection, table_ids: Sequence[str]) -> list[str]:
    """The bodies of the tables' showdowns and walkovers, so that no other event is parsed."""
    rows = await db.execute_fetchall(
        f"SELECT body FROM events WHERE table_id IN ({', '.join('?' * len(table_ids))}) AND post"
        """ AND (instr(body, '"showdown"') OR instr(body, '"walkover"'))""",
        table_ids,
    )
    return [body for (body,) in rows]
