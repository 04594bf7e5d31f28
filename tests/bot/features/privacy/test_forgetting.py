"""Forgetting a user, and deleting a server, held against the schema so that no table is missed."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.store.database import migrations
from bot.wiring import FEATURES
from tests.bot.features.campaigns.test_characters import make
from tests.bot.features.solo.test_private import deal as deal_in_dm
from tests.bot.features.standings.test_records import beat
from tests.bot.features.standings.test_seasons import short_night
from tests.support import nights

DAY = 24 * 60 * 60
NO_FEATURES = {"meta", "removals"}  # the store's own
DUMMIES = {"INTEGER": 1, "REAL": 4e9}  # As a time, it is too late to be deleted for its age.


def declared(attribute):
    return {table for feature in FEATURES for table in getattr(feature, attribute)}


@pytest.fixture
def schema():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(migrations()))
        yield db


def tables(db):
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {name for (name,) in db.execute(sql)}


def columns(db, table):
    return dict(db.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))


def with_cascades(db, deleted):
    """These tables, and those whose rows go with theirs."""
    sql = "SELECT `table` FROM pragma_foreign_key_list(?) WHERE on_delete = 'CASCADE'"
    more = {t for t in tables(db) - deleted if deleted & {p for (p,) in db.execute(sql, (t,))}}
    return with_cascades(db, deleted | more) if more else deleted


def cells_with(world, pattern):
    """As (table, column)."""
    with closing(sqlite3.connect(world.database)) as db:
        return {
            (table, column)
            for table in tables(db)
            for row in db.execute(f"SELECT * FROM {table}")
            for column, cell in zip(columns(db, table), row, strict=True)
            if re.search(pattern, str(cell))
        }


def test_features_declare_only_tables_that_exist(schema):
    for attribute in ("USER_ROWS", "ANONYMOUS_TABLES", "SERVER_TABLES", "OLD_ROWS"):
        assert declared(attribute) <= tables(schema), attribute


def test_a_feature_says_what_forgetting_a_user_does_to_each_table(schema):
    known = with_cascades(schema, declared("USER_ROWS")) | declared("ANONYMOUS_TABLES")
    missed = tables(schema) - known - NO_FEATURES
    assert not missed, (
        "Add it to its feature's USER_ROWS, to delete a user's rows. If it holds nothing about "
        "users, or the feature's forget_user sees to it, add it to ANONYMOUS_TABLES."
    )


def test_each_table_with_a_servers_id_goes_with_the_server(schema):
    of_servers = {table for table in tables(schema) if "guild_id" in columns(schema, table)}
    missed = of_servers - with_cascades(schema, declared("SERVER_TABLES")) - NO_FEATURES
    assert not missed, "Add it to its feature's SERVER_TABLES."


async def use_every_feature(world):
    han, lando, leia = world.han, world.lando, world.leia
    await world.admin("channel", channel=world.channel)
    await world.slash(han, "dms", enabled=True)
    await short_night(world, [han, lando, leia])
    await world.press(world.boss, "Close the season", (await world.admin("season")).response)
    await world.slash(han, "tournament")
    for person, label in ((lando, "Join"), (leia, "Join"), (han, "Start")):
        await world.press(person, label)
    await beat(world, han, lando)
    await make(world)
    await world.slash(han, "roll", stamina=1)
    await deal_in_dm(world)
    await nights.plan(world, when="in 2 hours")
    await world.lobby(2)
    fill_empty_tables(world)


def fill_empty_tables(world):
    """So that a new table is tested before `use_every_feature` has heard of it."""
    ids = {"user_id": world.han.id, "guild_id": world.guild.id}
    with closing(sqlite3.connect(world.database)) as db, db:
        for table in tables(db) - NO_FEATURES:
            kinds = columns(db, table)
            has_parent = db.execute(f"PRAGMA foreign_key_list({table})").fetchone()
            has_rows = db.execute(f"SELECT 1 FROM {table}").fetchone()
            if ids.keys() & kinds and not has_parent and not has_rows:
                row = [ids.get(name, DUMMIES.get(kind, "{}")) for name, kind in kinds.items()]
                marks = ", ".join("?" * len(row))
                db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)


async def test_no_cell_names_a_user_who_is_forgotten(world):
    await use_every_feature(world)
    traces = rf"{world.han.id}|{world.han.user.dm_channel.id}|\bHan\b|\bDash\b"
    before = {table for table, _ in cells_with(world, traces)}
    assert before >= {"users", "tables", "nights", "tournaments", "players", "placings", "rolls"}
    await world.forget(world.han)
    await world.wait(60)
    assert not cells_with(world, traces)
    assert cells_with(world, rf"{world.lando.id}")


async def test_no_cell_names_a_server_that_removed_the_bot(world):
    await use_every_feature(world)
    places = world.guild, world.channel, *world.threads
    traces = "|".join(str(place.id) for place in places)
    assert {table for table, _ in cells_with(world, traces)} >= declared("SERVER_TABLES")
    world.remove_bot()
    await world.wait(DAY)
    await world.wait(31 * DAY)
    assert not cells_with(world, traces)


@pytest.mark.parametrize("rules", [{}, {"open_table": True}])
async def test_a_username_that_is_kept_for_pictures_is_forgotten_too(world, rules):
    guest = world.guild.add_member(world.env.create_user("kessel_runner"), nick="韓ソロ")
    await world.lobby(2, rules)
    await world.press(guest, "Join")
    await world.press(world.han, "Deal")
    assert "kessel_runner" in world.dump()
    await world.forget(guest)
    assert "kessel_runner" not in world.dump()
