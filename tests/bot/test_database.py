"""Transactions on the one connection that every table shares."""

import asyncio
import threading

import pytest

from bot.store.database import Database, StoreError


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "sabacc.db")
    await database.open()
    yield database
    await database.close()


async def test_a_failed_transaction_is_neither_seen_nor_committed_by_its_neighbours(database):
    def half_done(db):
        db.execute("INSERT INTO meta VALUES ('half', 'done')")
        db.execute("INSERT INTO nowhere VALUES (1)")

    failure, seen, _ = await asyncio.gather(
        database.transact(half_done),
        database.recall("half"),
        database.remember("whole", "done"),
        return_exceptions=True,
    )
    assert isinstance(failure, StoreError)
    assert seen is None
    assert await database.read("SELECT key FROM meta") == [("whole",)]


async def test_waiting_transactions_need_nothing_of_a_busy_event_loop(database):
    reached = threading.Event()
    writes = asyncio.gather(
        *(database.remember(key, "done") for key in "abc"),
        database.transact(lambda db: reached.set()),
    )
    await asyncio.sleep(0)
    assert reached.wait(30)  # The loop is blocked meanwhile.
    await writes


async def test_work_that_is_cancelled_while_it_waits_is_not_done(database):
    disk = threading.Event()
    slow = asyncio.create_task(database.transact(lambda db: disk.wait(30)))
    dropped = asyncio.create_task(database.remember("key", "value"))
    await asyncio.sleep(0)
    dropped.cancel()
    await asyncio.wait([dropped])
    disk.set()
    await slow
    assert await database.recall("key") is None
