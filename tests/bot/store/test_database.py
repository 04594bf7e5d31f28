"""Transactions on the one connection that every table shares."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.database import Database
from bot.store.faults import StoreError


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "sabacc.db")
    await database.open()
    yield database
    await database.close()


async def write_two(database, between):
    async with database.transaction() as db:
        await db.execute("INSERT INTO meta VALUES ('first', 'half')")
        await between(db)
        await db.execute("INSERT INTO meta VALUES ('second', 'half')")


def on_disk(database):
    with closing(sqlite3.connect(database.path)) as other:
        return {key for (key,) in other.execute("SELECT key FROM meta")}


async def bad_sql(db):
    await db.execute("INSERT INTO nowhere VALUES (1)")


async def bug(db):
    raise KeyError


async def refused_at_commit(db):
    await db.execute("PRAGMA defer_foreign_keys = ON")
    await db.execute("INSERT INTO boards VALUES ('no such table', NULL)")


@pytest.mark.parametrize(
    ("fault", "error"), [(bad_sql, StoreError), (bug, KeyError), (refused_at_commit, StoreError)]
)
async def test_a_failed_transaction_is_neither_seen_nor_committed_by_others(database, fault, error):
    failure, seen, _ = await asyncio.gather(
        write_two(database, fault),
        database.recall("first"),
        database.remember("whole", "done"),
        return_exceptions=True,
    )
    assert isinstance(failure, error)
    assert seen is None
    assert on_disk(database) == {"whole"}


async def test_a_read_and_a_close_wait_for_the_whole_transaction(database):
    _, seen, _ = await asyncio.gather(
        write_two(database, lambda db: asyncio.sleep(0)),
        database.read("SELECT count(*) FROM meta"),
        database.close(),
    )
    assert seen == [(2,)]
    assert on_disk(database) == {"first", "second"}
    with pytest.raises(StoreError, match="closed"):
        await database.recall("first")


@pytest.mark.parametrize("cancellations", [1, 2])
@pytest.mark.parametrize("in_statement", [False, True])
async def test_a_cancelled_transaction_leaves_nothing(database, cancellations, in_statement):
    halfway = asyncio.Event()

    async def stall(db):
        halfway.set()
        while True:
            await (db.execute("DELETE FROM rolls") if in_statement else asyncio.Event().wait())

    cancelled = asyncio.create_task(write_two(database, stall))
    await halfway.wait()
    following = asyncio.create_task(database.remember("whole", "done"))
    for _ in range(cancellations):
        cancelled.cancel()
        await asyncio.sleep(0)
    await asyncio.wait([cancelled, following])
    assert cancelled.cancelled()
    assert on_disk(database) == {"whole"}


async def test_work_that_is_cancelled_while_it_waits_is_not_done(database):
    async with database.transaction():
        dropped = asyncio.create_task(database.remember("key", "value"))
        await asyncio.sleep(0)
        dropped.cancel()
    await asyncio.wait([dropped])
    assert await database.recall("key") is None


async def test_writes_that_wait_together_are_committed_or_refused_together(database):
    def write(key):
        return database.write_together({"INSERT INTO meta VALUES (?, '')": [(key,)]})

    refused = await asyncio.gather(write("a"), write("b"), write("a"), return_exceptions=True)
    assert [type(error) for error in refused] == [StoreError] * 3
    assert not on_disk(database)
    first = asyncio.gather(write("a"), write("b"))
    for key in "cdefgh":  # Some come while the first are being written.
        await asyncio.gather(asyncio.sleep(0), write(key))
    await first
    assert on_disk(database) == set("abcdefgh")
