"""What a release stored opens in this one: its games go on, and its buttons work."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

import sabacc
from bot.store import database
from bot.store.database import Database, StoreError
from tests.bot.record_format import FORMATS
from tests.bot.world import private, text

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(FORMATS.glob("*.json"))}
DAY = 24 * 60 * 60


def stored(release):
    return (FORMATS / f"{release}.sql").read_text("utf-8")


async def upgrade(world, release):
    """Start on a release's database, in a server like the one that it knew."""
    posted, channels = RELEASES[release], {}
    for name in posted["places"]:
        world.channel = world.thread() if name == "final" else world.guild.create_text_channel(name)
        channels[name] = world.channel
    ids = {place["id"]: channels[name].id for name, place in posted["places"].items()}
    ids |= {posted["people"][person.name]: person.id for person in world.people}
    ids[posted["guild"]] = world.guild.id
    script = re.sub(r"\d{19}", lambda old: str(ids.get(int(old[0]), old[0])), stored(release))

    def restore():
        world.database.unlink()
        with closing(sqlite3.connect(world.database)) as connection:
            connection.executescript(script)

    await world.restart(DAY, meanwhile=restore)
    await world.wait(2)

    async def visit(name):
        """Go to a channel, and return a way to press the buttons that the release posted there."""
        world.channel, place = channels[name], posted["places"][name]
        message = (await world.slash(world.han, "roll")).response  # to stand for the old message
        return lambda who, label: world.press_id(who, place["buttons"][label], message)

    return visit


@pytest.mark.parametrize("release", RELEASES)
def test_every_snapshot_loads_and_plays_to_the_end(release):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(stored(release))
        saves = connection.execute("SELECT game FROM tables WHERE live AND game NOT NULL")
        games = [sabacc.loads(save) for (save,) in saves]
    assert len({game.variant for game in games}) >= 6
    for game in games:
        if game.is_open:
            game.call_last_hand()
        droid = sabacc.droid("easy", 0)
        while game.waiting_on:
            game.play(game.waiting_on[0], droid.choose(game.view(game.waiting_on[0])))
        assert 1 in game.result.places


@pytest.mark.parametrize("release", RELEASES)
async def test_every_match_goes_on_from_its_old_buttons(world, release):
    visit = await upgrade(world, release)
    for name, place in RELEASES[release]["places"].items():
        if name.startswith("match"):
            press = await visit(name)
            player = next(person for person in world.people if person.name == place["awaited"][0])
            saved = world.saved()
            label, custom_id = next(iter(place["buttons"].items()))
            answer = await press(player, label)
            assert world.saved() != saved if "|move|" in custom_id else private(answer)
            await world.slash(player, "table")
            await world.play_out()
            assert "Final standings" in text(world.table)


@pytest.mark.parametrize("release", RELEASES)
async def test_all_else_that_it_stored_is_there(world, release):
    han, lando = world.han, world.lando
    visit = await upgrade(world, release)
    assert "1 win in 1 match" in private(await world.slash(han, "stats"))
    assert "High stakes" in private(await world.admin("show"))
    assert "DMs are on" in private(await world.slash(han, "dms"))

    press = await visit("finished")
    assert "Lando** leaves" in private(await press(han, "History"))
    await press(han, "Play again")
    assert "Ante **5**" in text(world.table)

    press = await visit("roll")
    rerolled = await press(han, next(iter(RELEASES[release]["places"]["roll"]["buttons"])))
    assert "1 spent" in text(rerolled.response)

    press = await visit("open")
    await press(han, "Last hand")
    await world.play_out()
    assert "Leia" in text(world.table)

    press = await visit("final")
    await press(lando, "Join")
    await world.play_out()
    await visit("tournament")
    assert "Boonta Eve · Podium" in "".join(map(text, world.public()))


async def test_a_migration_is_applied_once_and_whole_or_not_at_all(tmp_path, monkeypatch):
    path, known = tmp_path / "old.db", database.migrations()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(stored(next(iter(RELEASES))))
    # It rebuilds a table that others hang from, as SQLite's manual says to.
    good = (
        "CREATE TABLE later AS SELECT count(*) FROM events;"
        "CREATE TABLE rebuilt AS SELECT * FROM tables; DROP TABLE tables;"
        "ALTER TABLE rebuilt RENAME TO tables"
    )

    async def start(script):
        monkeypatch.setattr(database, "migrations", lambda: [*known, script])
        opened = Database(path)
        await opened.open()
        try:
            return await opened.read("SELECT * FROM later EXCEPT SELECT count(*) FROM events")
        finally:
            await opened.close()

    with pytest.raises(StoreError):
        await start(f"{good}; SELECT * FROM nowhere")
    assert await start(good) == await start(good) == []
