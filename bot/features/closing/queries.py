"""Closing a season, and remembering that it has yet to be posted."""

import math
from typing import NamedTuple

from bot.features.standings.queries import seasons
from bot.features.standings.queries.seasons import Season
from bot.store.database import Database


class Post(NamedTuple):
    season: int
    closed_at: float
    channel_id: int


async def close(
    database: Database,
    guild_id: int,
    season: Season,
    cutoff: float = math.inf,
    post_in: int | None = None,
) -> bool:
    """False if it is closed already. Its champions stay, even if one is later unranked."""
    async with database.transaction() as db:
        sql = "INSERT OR IGNORE INTO seasons VALUES (?, ?, ?, ?)"
        if not (await db.execute(sql, (guild_id, *season, post_in))).rowcount:
            return False
        await db.execute(
            "UPDATE contests SET season = season + 1"
            " WHERE guild_id = ? AND season = ? AND counts_at >= ?",
            (guild_id, season.number, cutoff),
        )
        top = await seasons.leaders(db, guild_id, season.number)
        titles = [(guild_id, season.number, tally.user_id) for tally in top]
        await db.executemany("INSERT INTO season_titles VALUES (?, ?, ?)", titles)
    return True


async def next_post(database: Database, guild_id: int) -> Post | None:
    rows = await database.read(
        "SELECT number, closed_at, post_in FROM seasons"
        " WHERE guild_id = ? AND post_in NOT NULL ORDER BY number LIMIT 1",
        guild_id,
    )
    return Post(*rows[0]) if rows else None


async def redirect(database: Database, guild_id: int, post: Post, channel_id: int | None) -> None:
    """None means that it needs no more posting."""
    sql = "UPDATE seasons SET post_in = ? WHERE guild_id = ? AND number = ?"
    await database.write(sql, channel_id, guild_id, post.season)


async def servers_with_posts(database: Database) -> list[int]:
    rows = await database.read("SELECT DISTINCT guild_id FROM seasons WHERE post_in NOT NULL")
    return [guild_id for (guild_id,) in rows]
