"""Tables, their events, and the record of which messages show them."""

import sys
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database, Writes
from sabacc.events import Shown


class TableRow(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    live: bool
    changed_at: float
    record: str
    game: str | None


class EventRow(NamedTuple):
    number: int
    post: bool
    body: str


class Finish(NamedTuple):
    """How one human did."""

    user_id: int | None  # None once forgotten. They still count towards the others' ratings.
    name: str
    place: int
    shifts: int = 0
    best_hand: Shown | None = None
    may_gain: bool = True  # If not, the match is rated for them only if it went badly.
    net: int = 0  # credits
    seat: int = 0


class Outcome(NamedTuple):
    table_id: str
    guild_id: int
    variant: str
    ended_at: float
    finishes: Sequence[Finish]
    rated: bool = True


class Save(NamedTuple):
    """All that one change to a table writes."""

    table: TableRow
    events: Sequence[EventRow] = ()
    members: Collection[int] | None = None  # None if they are the same as before
    new: bool = False


_UPDATE = "UPDATE tables SET live = ?, changed_at = ?, record = ?, game = ? WHERE id = ?"


async def save(database: Database, change: Save, more: Writes | None = None) -> None:
    if change.members is None and not change.new:  # an ordinary move
        await database.write_together(_writes(change, more))
        return
    async with database.transaction() as db:
        await write(db, change, more)


async def write(db: aiosqlite.Connection, change: Save, more: Writes | None = None) -> None:
    """Within a transaction."""
    for sql, rows in _writes(change, more).items():
        await db.executemany(sql, rows)


def _writes(change: Save, more: Writes | None) -> Writes:
    table, events, members, new = change
    writes: Writes = {_UPDATE: [(*table[3:], table.id)]}
    if new:
        writes = {"INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)": [table]}
        writes["INSERT INTO boards VALUES (?, NULL)"] = [(table.id,)]
    if events:
        writes["INSERT INTO events VALUES (?, ?, ?, ?)"] = [(table.id, *event) for event in events]
    if members is not None:
        writes["DELETE FROM members WHERE table_id = ?"] = [(table.id,)]
        writes["INSERT INTO members VALUES (?, ?)"] = [(user_id, table.id) for user_id in members]
    return writes | more if more else writes


async def find(database: Database, table_id: str) -> TableRow | None:
    rows = await database.read("SELECT * FROM tables WHERE id = ?", table_id)
    return TableRow(*rows[0]) if rows else None


async def with_messages(database: Database) -> list[tuple[TableRow, str | None]]:
    """Every table that is live or has yet to show its end, with its stored message ids."""
    rows = await database.read(
        "SELECT tables.*, boards.record FROM boards CROSS JOIN tables ON id = table_id"
    )
    return [(TableRow(*row[:-1]), row[-1]) for row in rows]


async def live_tables_of(database: Database, user_id: int) -> list[str]:
    rows = await database.read(
        "SELECT id FROM members JOIN tables ON id = table_id"
        " WHERE user_id = ? AND live ORDER BY changed_at DESC",
        user_id,
    )
    return [table_id for (table_id,) in rows]


async def played(
    database: Database, guild_id: int, channel_id: int, user_id: int, most: int
) -> list[str]:
    """The records of the latest matches that are over, in a channel or with a user.

    In a DM, whose `guild_id` is 0, those are from every server.
    """
    latest = "NOT live AND game NOT NULL ORDER BY changed_at DESC LIMIT ?"
    rows = await database.read(
        "SELECT record FROM tables"
        f" WHERE id IN (SELECT id FROM tables WHERE channel_id = ? AND {latest})"
        " OR id IN (SELECT id FROM members CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ? AND ? IN (guild_id, 0)"
        # Hosts and no-shows are members too, and only a seat has this key.
        f""" AND instr(record, '"user_id":' || user_id) AND {latest})"""
        " ORDER BY changed_at DESC LIMIT ?",
        *(channel_id, most, user_id, guild_id, most, most),
    )
    return [record for (record,) in rows]


async def events_of(
    database: Database, table_id: str, first: int = 1, last: int = sys.maxsize
) -> list[EventRow]:
    return await _events(database, table_id, "number BETWEEN ? AND ?", first, last)


async def posts_after(database: Database, table_id: str, number: int) -> list[EventRow]:
    return await _events(database, table_id, "number > ? AND post", number)


async def last_posts(database: Database, table_id: str, most: int) -> list[EventRow]:
    sql = "SELECT number, post, body FROM events WHERE table_id = ? AND post"
    rows = await database.read(f"{sql} ORDER BY number DESC LIMIT ?", table_id, most)
    return [EventRow(*row) for row in rows][::-1]


async def _events(database: Database, table_id: str, which: str, *values: int) -> list[EventRow]:
    sql = f"SELECT number, post, body FROM events WHERE table_id = ? AND {which} ORDER BY number"
    return [EventRow(*row) for row in await database.read(sql, table_id, *values)]


async def save_message_ids(database: Database, records: Mapping[str, str]) -> None:
    sql = "UPDATE boards SET record = ? WHERE table_id = ?"
    await database.write_together({sql: [(record, key) for key, record in records.items()]})


async def drop_message_ids(database: Database, table_id: str) -> None:
    await database.write("DELETE FROM boards WHERE table_id = ?", table_id)


async def set_aside(database: Database, table_id: str) -> None:
    """Close a table that cannot be read, and leave its snapshot as it is."""
    async with database.transaction() as db:
        await db.execute("UPDATE tables SET live = 0 WHERE id = ?", (table_id,))
        await db.execute("DELETE FROM boards WHERE table_id = ?", (table_id,))
        await db.execute("INSERT OR IGNORE INTO damaged (table_id) VALUES (?)", (table_id,))


async def damaged_and_untold(database: Database) -> list[tuple[str, int]]:
    sql = "SELECT id, channel_id FROM damaged CROSS JOIN tables ON id = table_id WHERE NOT told"
    return await database.read(sql)


async def mark_told(database: Database, table_id: str) -> None:
    await database.write("UPDATE damaged SET told = 1 WHERE table_id = ?", table_id)


_REWRITTEN_TOGETHER = 20  # Few enough that other tables' saves are not held up.


async def ended_with(database: Database, user_id: int, after: str) -> dict[str, str]:
    """The records of a few of the user's old tables, by id and in its order."""
    sql = (
        "SELECT id, record FROM members CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ? AND table_id > ? AND NOT live ORDER BY table_id LIMIT ?"
    )
    return dict(await database.read(sql, user_id, after, _REWRITTEN_TOGETHER))


async def replace_records(
    database: Database, records: Mapping[str, str], without: int | None
) -> None:
    """`without` is a user whom they no longer name."""
    async with database.transaction() as db:
        rows = [(record, table_id) for table_id, record in records.items()]
        await db.executemany("UPDATE tables SET record = ? WHERE id = ?", rows)
        keys = [(without, table_id) for table_id in records if without]
        await db.executemany("DELETE FROM members WHERE user_id = ? AND table_id = ?", keys)


async def delete_those_in_dms(database: Database, user_id: int) -> None:
    theirs = "+guild_id = 0 AND id IN (SELECT table_id FROM members WHERE user_id = ?)"
    await database.delete_in_batches("tables", theirs, user_id)
