"""When the season under way closes, by its server's setting."""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.common import zones
from bot.features.settings.servers import Server
from bot.features.standings.queries import seasons
from bot.store.database import Database


class Term(NamedTuple):
    """What begins before its cutoff belongs to the season, however late it ends."""

    number: int
    monthly: bool = False
    cutoff: float | None = None  # once it is known
    nights_left: int | None = None  # if it goes by nights
    last: seasons.Counted | None = None  # its latest night, or else its latest tournament
    since: float = 0  # A month that ended before this does not close it.


def end_of_month(moment: float, zone: str | None) -> float:
    local = datetime.fromtimestamp(moment, zones.clocks(zone))
    following = local.replace(day=1) + timedelta(days=31)
    return datetime(following.year, following.month, 1, tzinfo=local.tzinfo).timestamp()


def last_minute(cutoff: float) -> float:
    """The time to show, since midnight would be dated the next day."""
    return cutoff - 60


async def current(database: Database, guild_id: int, server: Server) -> Term:
    season, *closed = await seasons.seasons(database, guild_id)
    if (length := server.season) is None:
        return Term(season.number)
    counted = await seasons.counted(database, guild_id, season.number)
    nights = [contest for contest in counted if contest.kind == "night"]
    since = max([length.set_at, *(earlier.closed_at or 0 for earlier in closed)])
    cutoff, left = None, None
    if length.nights is not None:
        # A season that was already too long gets one more night, so that its last is announced.
        ends = (night.ended_at for night in nights[length.nights - 1 :])
        cutoff = next((end for end in ends if end > length.set_at), None)
        left = 0 if cutoff else max(length.nights - len(nights), 1)
    elif counted:
        cutoff = end_of_month(max(since, min(c.counts_at for c in counted)), server.zone)
    within = (c for c in counted if cutoff is None or c.counts_at < cutoff)
    last = max(within, key=lambda c: (c.kind == "night", c.ended_at), default=None)
    return Term(season.number, length.nights is None, cutoff, left, last, since)
