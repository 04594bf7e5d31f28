"""A server's leaderboards."""

from typing import Literal

from bot.store import results
from bot.store.database import Database
from bot.store.results import Standing
from sabacc import VARIANTS

Period = Literal["tonight", "month", "all"]

# Not since midnight: a game night crosses it, and a server has no time zone.
NIGHT = 12 * 60 * 60
TOP, TOP_OF_SEVERAL = 10, 5


async def leaders(
    database: Database, guild_id: int, variant: str | None, period: Period, now: float
) -> dict[str, list[Standing]]:
    """For one game, or for each that has been played."""
    found = {}
    for key in [variant] if variant else VARIANTS:
        if period == "tonight":
            top = await results.since(database, guild_id, key, now - NIGHT, TOP)
        elif period == "month":
            top = await results.in_month(database, guild_id, key, results.month_of(now), TOP)
        else:
            top = await results.by_rating(database, guild_id, key, TOP)
        if top:
            found[key] = top
    return {key: top[:TOP_OF_SEVERAL] for key, top in found.items()} if len(found) > 1 else found
