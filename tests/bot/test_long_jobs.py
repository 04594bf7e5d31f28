"""No job's steps grow with what has piled up. `make bench` times them, and these count work."""

from contextlib import asynccontextmanager

from bot import locales
from bot.features.closing.screens import closing
from bot.features.nights import scoring
from bot.features.standings.queries.seasons import Season, SeasonBoard, Tally
from bot.features.standings.screens import seasons
from bot.store import retention
from bot.store.backups import DAY
from bot.store.database import Database
from bot.tables import queries
from sabacc.sentences import ENGLISH
from tests.support import nights

NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < ?)"


@asynccontextmanager
async def counting_steps(database):
    """Gives a list that gets an item for each hundred of SQLite's instructions."""
    steps = []
    await database._connection.set_progress_handler(lambda: steps.append(1), 100)
    yield steps
    await database._connection.set_progress_handler(None, 0)


def count_calls(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
    return calls


def add_old_tables(world, count, ended_at):
    row = "'old' || n, ?, ?, 0, ? - n, n, '{}'"
    sql = f"{NUMBERS} INSERT INTO tables SELECT {row} FROM numbers"
    world.sql(sql, count, world.guild.id, world.channel.id, ended_at)


async def test_listing_the_servers_skips_most_of_a_large_ones_rows(world, monkeypatch):
    monkeypatch.setattr(retention, "READ_TOGETHER", 3)
    database = world.env.bot.services.database
    world.sql(f"{NUMBERS} INSERT INTO streaks SELECT 5, n, 0 FROM numbers", 5000)
    world.sql(f"{NUMBERS} INSERT INTO streaks SELECT n, 0, 0 FROM numbers", 10)
    async with counting_steps(database) as steps:
        assert await retention.known_guilds(database, ["streaks"]) == set(range(1, 11))
    assert len(steps) < 10


async def test_a_channels_latest_matches_are_found_without_reading_the_rest(world):
    database = world.env.bot.services.database
    add_old_tables(world, 5000, world.now)
    async with counting_steps(database) as steps:
        found = await queries.played(database, world.guild.id, world.channel.id, world.han.id, 3)
    assert found == ["1", "2", "3"]
    assert len(steps) < 10


async def test_old_tables_are_deleted_a_very_few_at_a_time(world, monkeypatch):
    add_old_tables(world, 30, world.now - 100 * DAY)
    writes = count_calls(monkeypatch, Database, "write")
    await world.wait(120)
    assert not world.saved()
    assert sum(sql.startswith("DELETE FROM tables") for _, sql, *_ in writes) >= 10


def test_closing_a_season_words_only_its_leaders_and_counts_the_rest(monkeypatch):
    tallies = [Tally(n, f"Pilot {n}", 1000 - n, 0, 1) for n in range(1000)]
    lines = count_calls(monkeypatch, seasons, "placed")
    text = ENGLISH.word(closing(SeasonBoard(Season(1, 0), tallies, {0}, None)).embeds[0].text)
    assert f"and {1000 - text.count('. **Pilot')} more" in text
    assert 0 < len(lines) <= seasons.MOST_AT_THE_TOP


async def test_a_nights_board_is_not_worked_out_again_until_the_night_changes(world, monkeypatch):
    await nights.seat(world, world.people[:2])
    standings = count_calls(monkeypatch, scoring, "standings")
    await world.touch_channel()
    assert not standings


async def test_every_catalogue_is_read_before_the_first_click(world, monkeypatch):
    locales.reader.cache_clear()
    await world.restart()
    read = count_calls(monkeypatch, locales, "read")
    world.locales[world.han.id] = "de"
    await world.slash(world.han, "help")
    assert not read
