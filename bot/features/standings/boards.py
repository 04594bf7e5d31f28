"""A server's leaderboards, present and past."""

from typing import Literal

from bot.features.standings.queries import results, seasons
from bot.features.standings.queries.results import Standing
from bot.features.standings.queries.seasons import Contest, Season
from bot.store.database import Database
from sabacc import VARIANTS

Period = Literal["tonight", "month", "all"]
Past = Season | Contest | str  # A month is "2026-12".

NIGHT = 12 * 60 * 60  # not since midnight, which a game night crosses
TOP_OF_SEVERAL = 5  # players of each game, on a leaderboard of more than one
LATEST = 8  # of each kind, so that a list of 25 has all three
MOST_CONTESTS = 500  # that can be looked up


async def leaders(
    database: Database, guild_id: int, variant: str | None, period: Period, now: float, month: str
) -> dict[str, list[Standing]]:
    """For one game, or for each that has been played."""
    found = {}
    for key in [variant] if variant else VARIANTS:
        if period == "tonight":
            top = await results.since(database, guild_id, key, now - NIGHT)
        elif period == "month":
            top = await results.in_month(database, guild_id, key, month)
        else:
            top = await results.by_rating(database, guild_id, key)
        if top:
            found[key] = top
    return {key: top[:TOP_OF_SEVERAL] for key, top in found.items()} if len(found) > 1 else found


async def past(database: Database, guild_id: int) -> dict[str, Past]:
    """All that can be looked up, by key. The latest of each kind come first."""
    closed = (await seasons.seasons(database, guild_id))[1:]
    contests = await seasons.contests(database, guild_id, MOST_CONTESTS)
    kinds: list[list[tuple[str, Past]]] = [
        [(f"contest:{contest.id}", contest) for contest in contests],
        [(f"season:{season.number}", season) for season in closed],
        [(f"month:{month}", month) for month in await results.months(database, guild_id)],
    ]
    latest = [item for kind in kinds for item in kind[:LATEST]]
    return dict(latest) | {key: past for kind in kinds for key, past in kind}
