"""The results of nights and tournaments, and the seasons that they add up to."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database


class Placing(NamedTuple):
    user_id: int | None  # None once forgotten. They are still someone to finish ahead of.
    name: str
    place: int
    title: bool
    score: int | None = None  # a night's own points
    matches: int | None = None  # on a night


class Contest(NamedTuple):
    """A night or a tournament that was played to its end."""

    id: str
    guild_id: int
    kind: str
    name: str  # empty for the usual name of its kind
    variant: str
    ended_at: float
    placings: Sequence[Placing] = ()
    counts_at: float | None = None  # if its season does not go by its end
    channel_id: int | None = None


class Counted(NamedTuple):
    """A contest that gave someone season points."""

    kind: str
    counts_at: float
    ended_at: float
    channel_id: int | None  # None if version 0.2 stored it


class Season(NamedTuple):
    number: int
    closed_at: float | None


class Tally(NamedTuple):
    """One player's season."""

    user_id: int
    name: str
    points: int
    titles: int
    contests: int


class SeasonBoard(NamedTuple):
    season: Season
    tallies: list[Tally]
    champions: set[int]
    variant: str | None  # if it is for that game alone


class Titles(NamedTuple):
    seasons: list[Season]
    nights: int
    tournaments: int


CURRENT = "SELECT count(*) + 1 FROM seasons WHERE guild_id = ?"
_CONTEST = "SELECT id, guild_id, kind, name, variant, ended_at FROM contests WHERE guild_id = ?"
# With one max() among the aggregates, SQLite takes the name from the row that has it.
_TALLIES = (
    "SELECT user_id, placings.name, sum(points) AS total, sum(title) AS titles, count(*),"
    " max(ended_at) FROM contests CROSS JOIN placings ON id = contest_id"
    " WHERE contests.guild_id = ? AND season = ? AND points AND variant = coalesce(?, variant)"
    " GROUP BY user_id ORDER BY total DESC, titles DESC, user_id"
)


def anonymous_id() -> int:
    """For somebody forgotten or unranked, who keeps their place. No user's id is below zero."""
    return -1 - secrets.randbits(62)


async def add(db: aiosqlite.Connection, contest: Contest) -> None:
    """Within the transaction that ends it. A point for playing, and one for each person behind."""
    await db.execute(
        f"INSERT INTO contests VALUES (?, ?, ?, ?, ?, ?, ({CURRENT}), ?, ?)",
        (*contest[:6], contest.guild_id, contest.counts_at or contest.ended_at, contest.channel_id),
    )
    rows, places = [], sorted(placing.place for placing in contest.placings)
    runner_up = max(places[:2], default=1)
    for placing in contest.placings:
        # A winner who may take no title scores as the runner-up does.
        place = placing.place if placing.title else max(placing.place, runner_up)
        behind = sum(other > place for other in places)
        user_id, points = (placing.user_id, 1 + behind) if placing.user_id else (anonymous_id(), 0)
        rows.append((contest.id, contest.guild_id, user_id, *placing[1:], points))
    await db.executemany("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


async def contest(database: Database, guild_id: int, contest_id: str) -> Contest | None:
    found = await database.read(f"{_CONTEST} AND id = ?", guild_id, contest_id)
    rows = await database.read(
        "SELECT user_id, name, place, title, score, matches FROM placings"
        " WHERE contest_id = ? ORDER BY place",
        contest_id,
    )
    return Contest(*found[0])._replace(placings=[Placing(*row) for row in rows]) if found else None


async def contests(database: Database, guild_id: int, most: int) -> list[Contest]:
    """The latest first, without their placings."""
    rows = await database.read(f"{_CONTEST} ORDER BY ended_at DESC LIMIT ?", guild_id, most)
    return [Contest(*row) for row in rows]


async def counted(database: Database, guild_id: int, season: int) -> list[Counted]:
    """In the order in which they ended."""
    rows = await database.read(
        "SELECT kind, counts_at, ended_at, channel_id FROM contests WHERE guild_id = ?"
        " AND season = ? AND EXISTS (SELECT * FROM placings WHERE contest_id = id AND points)"
        " ORDER BY ended_at",
        *(guild_id, season),
    )
    return [Counted(*row) for row in rows]


async def season_of(database: Database, guild_id: int, contest_id: str) -> int | None:
    sql = "SELECT season FROM contests WHERE guild_id = ? AND id = ?"
    return next((season for (season,) in await database.read(sql, guild_id, contest_id)), None)


async def seasons(database: Database, guild_id: int) -> list[Season]:
    """The one under way, and then those before it."""
    sql = "SELECT number, closed_at FROM seasons WHERE guild_id = ? ORDER BY number DESC"
    rows = await database.read(sql, guild_id)
    return [Season(len(rows) + 1, None), *(Season(*row) for row in rows)]


async def season_board(
    database: Database, guild_id: int, season: Season | None = None, variant: str | None = None
) -> SeasonBoard:
    """The current season's, if none is given."""
    season = season or (await seasons(database, guild_id))[0]
    rows = await database.read(_TALLIES, guild_id, season.number, variant)
    sql = "SELECT user_id FROM season_titles WHERE guild_id = ? AND season = ?"
    champions = [] if variant else await database.read(sql, guild_id, season.number)
    tallies = [Tally(*row[:-1]) for row in rows]
    return SeasonBoard(season, tallies, {user_id for (user_id,) in champions}, variant)


async def leaders(db: aiosqlite.Connection, guild_id: int, season: int) -> list[Tally]:
    """Everyone who is level at the top."""
    top = [
        Tally(*row[:-1]) for row in await db.execute_fetchall(_TALLIES, (guild_id, season, None))
    ]
    return [t for t in top if (t.points, t.titles) == (top[0].points, top[0].titles)]


async def titles_of(database: Database, guild_id: int, user_id: int) -> Titles:
    won = await database.read(
        "SELECT number, closed_at FROM season_titles AS titles CROSS JOIN seasons"
        " ON seasons.guild_id = titles.guild_id AND number = season"
        " WHERE user_id = ? AND titles.guild_id = ? ORDER BY number DESC",
        *(user_id, guild_id),
    )
    kinds = await database.read(
        "SELECT kind, count(*) FROM placings CROSS JOIN contests ON id = contest_id"
        " WHERE user_id = ? AND placings.guild_id = ? AND title GROUP BY kind",
        *(user_id, guild_id),
    )
    counts = dict(kinds)
    return Titles([Season(*r) for r in won], counts.get("night", 0), counts.get("tournament", 0))
