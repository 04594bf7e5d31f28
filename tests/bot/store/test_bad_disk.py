"""The database fails. No move may be half made, and nobody may lose a turn to it."""

import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

import sabacc
from tests.support import look
from tests.support.world import private


@asynccontextmanager
async def pragma(world, on, off):
    await world.env.bot.services.database.read(f"PRAGMA {on}")
    yield
    await world.env.bot.services.database.read(f"PRAGMA {off}")


def read_only(world):
    return pragma(world, "query_only = ON", "query_only = OFF")


@asynccontextmanager
async def full(world):
    """SQLite's own "disk is full": every event needs pages that the file may not grow by."""
    world.sql("CREATE TABLE ballast (filler)")
    world.sql(
        "CREATE TRIGGER heavy AFTER INSERT ON events"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(100000)); END"
    )
    async with pragma(world, "max_page_count = 1", "max_page_count = 1000000"):
        yield


@asynccontextmanager
async def locked(world):
    async with pragma(world, "busy_timeout = 10", "busy_timeout = 1000"):
        with closing(sqlite3.connect(world.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


@pytest.mark.parametrize("fault", [read_only, full, locked])
async def test_a_move_that_cannot_be_saved_is_refused_and_costs_no_turn(world, fault):
    await world.deal(2, {"betting": False})
    saved = sabacc.dumps(world.game)
    async with fault(world):
        assert "nothing has changed" in private(await world.press(world.han, "Draw"))
        assert not world.env.bot.services.healthy
        held = [card.label for card in world.game.view(0).hand.cards]
        assert look.cards(await world.hand(world.han)) == held
        await world.wait(200)
        assert sabacc.dumps(world.game) == saved
        assert world.on_turn is world.han
    await world.wait(31)
    assert "timeout" not in world.kinds()
    assert world.current
    await world.press(world.han, "Draw")
    assert len(world.game.view(0).hand.cards) == 3


@pytest.mark.parametrize(
    "damage",
    [
        "game = substr(game, 1, 200)",
        "game = json_set(game, '$.state.queue', json('[9]'))",
        "game = NULL",
        "record = '{}'",
    ],
)
async def test_an_unreadable_table_is_closed_with_a_notice_and_the_others_go_on(world, damage):
    await world.deal(2)
    thread = world.thread()
    await world.slash(world.leia, "start", thread)
    world.sql(f"UPDATE tables SET {damage} WHERE channel_id = ?", world.channel.id)
    found = world.saved()[0][-2:]

    for _ in range(2):
        await world.restart()

    assert sum("can't read the saved game" in m.content for m in world.public()) == 1
    assert world.saved()[0][-2:] == found
    assert "over" in private(await world.press(world.lando, "Check"))
    await world.press(world.han, "Join", world.table_in(thread))
    assert look.seated(world.table_in(thread)) == ["Leia", "Han"]
    await world.slash(world.han, "start")
    assert look.seated(world.table) == ["Han"]
