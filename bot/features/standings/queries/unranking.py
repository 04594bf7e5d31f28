"""Taking one user out of the standings. Results that are closed keep their places."""

from bot.common.names import FORGOTTEN
from bot.features.settings import queries as servers
from bot.features.standings import strangers
from bot.features.standings.queries import results, seasons
from bot.store.database import Database

_WHOSE = "user_id = ? AND guild_id = ?"


async def in_server(database: Database, guild_id: int, user_id: int, now: float) -> None:
    """Other players' ratings, and the matches' stories, stay."""
    whose, stranger = (user_id, guild_id), strangers.new_id()
    await database.delete_gently("results", _WHOSE, *whose)
    async with database.transaction() as db:
        month = results.month_of(now, await servers.zone(db, guild_id))
        await db.execute(f"DELETE FROM players INDEXED BY players_by_user WHERE {_WHOSE}", whose)
        await db.execute(f"DELETE FROM months WHERE {_WHOSE} AND month >= ?", (*whose, month))
        # With no points, a placing is left out of the season that is under way.
        await db.execute(
            "UPDATE placings SET name = ?, points = points *"
            f" (SELECT season < ({seasons.CURRENT}) FROM contests WHERE id = contest_id)"
            f" WHERE {_WHOSE}",
            (FORGOTTEN, guild_id, *whose),
        )
        for name in ("months", "placings", "season_titles"):
            await db.execute(f"UPDATE {name} SET user_id = ? WHERE {_WHOSE}", (stranger, *whose))


async def everywhere(database: Database, user_id: int, now: float) -> None:
    names = ("results", "months", "players", "placings", "season_titles")
    sql = " UNION ".join(f"SELECT guild_id FROM {name} WHERE user_id = ?" for name in names)
    for (guild_id,) in await database.read(sql, *[user_id] * len(names)):
        await in_server(database, guild_id, user_id, now)
