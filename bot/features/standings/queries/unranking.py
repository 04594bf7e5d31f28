"""Taking one user out of the standings. Results that are closed keep their places."""

from bot.common.names import FORGOTTEN
from bot.features.standings.queries import seasons
from bot.store.database import Database

USER_TABLES = "results", "months", "players", "placings", "season_titles"
TOTALS = "head_to_heads", "streaks"  # Whoever is in these is in players too.
_WHOSE = "user_id = ? AND guild_id = ?"


async def in_server(database: Database, guild_id: int, user_id: int, month: str) -> None:
    """`month` is the current one. Other players' ratings, and the matches' histories, stay."""
    whose, stranger = (user_id, guild_id), seasons.anonymous_id()
    pairs = _WHOSE, "rival_id = ? AND guild_id = ?"
    await database.delete_in_batches("results", _WHOSE, *whose)
    for side in pairs:  # A regular has hundreds.
        await database.delete_in_batches("head_to_heads", side, *whose)
    async with database.transaction() as db:
        await db.execute(f"DELETE FROM players INDEXED BY players_by_user WHERE {_WHOSE}", whose)
        await db.execute(f"DELETE FROM streaks WHERE {_WHOSE}", whose)
        for side in pairs:  # A match may have ended meanwhile.
            await db.execute(f"DELETE FROM head_to_heads WHERE {side}", whose)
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


async def servers_of(database: Database, user_id: int) -> list[int]:
    sql = " UNION ".join(f"SELECT guild_id FROM {name} WHERE user_id = ?" for name in USER_TABLES)
    return [guild_id for (guild_id,) in await database.read(sql, *[user_id] * len(USER_TABLES))]
