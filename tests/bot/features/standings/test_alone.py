"""The record of matches alone against droids."""

import random

import pytest

from bot.features.standings import progress, summaries
from bot.features.standings.queries import alone
from bot.store.database import Database
from bot.tables import droids
from bot.tables.queries import Finish
from bot.tables.summary import HeadToHead, Streak
from sabacc.cast import CAST
from sabacc.events import Shown
from tests.bot.features.solo import test_private as in_dm
from tests.support import look
from tests.support.reading import text
from tests.support.screens import seated
from tests.support.world import private

QUICK = {"variant": "coruscant-shift", "droids": 1}


@pytest.fixture
async def database(tmp_path):
    await (opened := Database(tmp_path / "test.db")).open()
    yield opened
    await opened.close()


async def match(database, *, won=True, dm=True, early=False, merit=5):
    hand = Shown(0, (), None, won, (merit,))
    own = Finish(1, "Han", 1 if won else 2, best_hand=hand, may_gain=not early)
    rivals = [alone.Rival(1, "quoin", 2 if won else 1)]
    async with database.transaction() as db:
        return progress.summary([await alone.add(db, alone.Match("spike", dm, own, rivals))], None)


async def test_it_has_streaks_bests_and_a_score_against_each_persona(database):
    told = [await match(database, merit=merit) for merit in (5, 4, 3, 2)]
    assert [each.streak for each in told] == [None, None, Streak(0, 3), Streak(0, 4)]
    assert [bool(each.best) for each in told] == [False, False, False, True]
    lost = await match(database, won=False)
    assert (lost.streak, lost.best, lost.head_to_head) == (None, None, HeadToHead(1, 0, 1, 4))
    await match(database, early=True)
    record = await alone.record_of(database, 1, with_dms=True)
    assert record == alone.Record([("spike", 6, 4)], [("quoin", 4, 1)])


async def test_what_is_told_in_a_server_gives_away_nothing_from_dms(database):
    for _ in range(3):
        await match(database)
    public = await match(database, dm=False, merit=1)
    assert (public.streak, public.best, public.head_to_head) == (None, None, None)
    assert (await match(database)).streak == Streak(0, 5)


async def test_the_score_that_is_told_is_the_one_that_is_kept_when_twins_play(database):
    """The player finishes ahead of Quoin, and behind Quoin II."""
    for _ in range(2):
        await match(database, dm=False)
    table = (draft := seated("spike", None, 1)).table
    droids.seat_droids(table, [CAST["quoin"]] * 2)
    table.game, _ = table.rules.kind.start(3, 0, table.rules_in_play.chosen)
    table.game.give_head_start(2, 5)
    table.game.give_head_start(1, -2)
    table.game.conclude()
    table.seats[0].best_hand = Shown(0, (), None, False, (9,))
    draft.enter("finished")
    assert table.match.result.places == (2, 3, 1)
    async with database.transaction() as db:
        await summaries.record(db, draft, None)
    assert table.summary.head_to_head == HeadToHead(0, 1, 3, 0)
    assert (await alone.record_of(database, 1, with_dms=True)).rivals == [("quoin", 3, 0)]


async def stats(world, asker, **options):
    return private(await world.slash(asker, "stats", **options)).replace("\xa0", " ")


async def test_it_is_one_record_everywhere_and_others_do_not_see_the_dms(world):
    han = world.han
    assert "No finished match against droids" in private(await han.user.slash("sabacc stats"))
    await world.slash(han, "dms", enabled=False)
    await world.deal(1, **QUICK)
    await world.play_out()
    assert "your record against droids" in text(world.table)
    assert not look.ratings(world.table)
    assert not world.sql("SELECT * FROM players")
    assert "No match with people here" in await stats(world, han)
    first = int(look.places(world.table)["Han"] == 1)
    rival = CAST[world.record.seats[1].persona].name
    await in_dm.deal(world, **QUICK)
    await in_dm.play_on(world, random.Random(1))
    second = int(in_dm.stored(world).match.result.places[0] == 1)
    await world.restart(clean=False)

    both = f"Coruscant Shift · won {first + second} of 2"
    assert both in await stats(world, han)
    assert both in private(await han.user.slash("sabacc stats")).replace("\xa0", " ")
    seen = await stats(world, world.leia, player=han)
    assert f"Coruscant Shift · won {first} of 1" in seen
    assert f"{rival} **{first} to {1 - first}**" in seen

    await world.forget(han)
    assert not any(world.sql(f"SELECT * FROM {name}") for name in alone.TABLES)


async def test_ending_early_while_ahead_earns_no_win(world):
    await world.deal(1, {"deals_each": 3}, droids=1)
    await world.play_out(until=lambda: look.hand_number(world.table) > 1)
    await world.slash(world.han, "host end")
    assert look.places(world.table)["Han"] == 1
    assert "no win" in text(world.table)
    assert "won 0 of 1" in await stats(world, world.han)


async def test_a_match_that_ends_as_its_player_is_forgotten_goes_in_no_record(world):
    await world.deal(1, {"deals_each": 3}, droids=1)
    await world.play_out(until=lambda: look.hand_number(world.table) > 1)
    await world.forget(world.han)
    assert look.is_final(world.table) and "your record" not in text(world.table)
    assert not any(world.sql(f"SELECT * FROM {name}") for name in alone.TABLES)
