"""Which of a server's nights are the season's last, and which the season must wait for."""

import math
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.features.nights import clashes
from bot.features.nights.state import LastNight, Night
from bot.features.settings.servers import MOST_NIGHTS
from bot.features.standings.terms import Term, end_of_month


class Date(NamedTuple):
    starts_at: float
    ends_at: float
    night_id: str | None  # None for a week that has yet to be announced


def dates(nights: Sequence[Night]) -> list[Date]:
    """Every night to come or under way, as far ahead as a season can reach."""
    found = []
    for night in nights:
        start, length = night.counts_at, 60 * night.minutes
        if night.live:
            found.append(Date(start, start + length, night.id))
        weeks = islice(clashes.weeks_to_come(night.weekly), MOST_NIGHTS) if night.weekly else ()
        usual = 60 * night.usual_setup.minutes
        found += (Date(at, at + usual, None) for at in weeks if at >= start + length)
    return found


def waits_for_a_night(cutoff: float, planned: Sequence[Date]) -> bool:
    return any(date.night_id and date.starts_at < cutoff for date in planned)


def last_nights(term: Term, planned: Sequence[Date], zone: str | None) -> dict[str, LastNight]:
    """By id. There are several only if they overlap, in different channels."""
    cutoff = term.cutoff or _likely_cutoff(term, planned, zone)
    if cutoff is None:
        return {}
    within = [date for date in planned if date.starts_at < cutoff]
    latest = max((date.starts_at for date in within), default=math.inf)
    mark = LastNight(term.number, term.monthly)
    return {date.night_id: mark for date in within if date.night_id and date.ends_at > latest}


def _likely_cutoff(term: Term, planned: Sequence[Date], zone: str | None) -> float | None:
    """If every night that is planned turns out to count."""
    if term.monthly and planned:
        return end_of_month(max(term.since, min(date.starts_at for date in planned)), zone)
    if term.nights_left and term.nights_left <= len(planned):
        return sorted(date.ends_at for date in planned)[term.nights_left - 1]
    return None
