"""When those who are waiting get a table, and which matches must end for that."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from bot.features.nights import games, matches
from bot.features.nights.policy import BREAK, Cause
from bot.features.nights.state import Night, Sitting
from bot.tables.table import Table

Tables = Mapping[str, Table]  # the night's live ones, by id

# For other tables or guests. With the break that follows, this keeps a wait under three minutes.
LONGEST_WAIT = 105
SHORTEST_WAIT = 30  # after an arrival, when nobody else is expected
FEW_TABLES = 3  # With more, a latecomer soon has a seat at another.
ARRIVALS = 5 * 60  # how long after the start those who are going are still expected


class Prospect(NamedTuple):
    due: float | None = None  # when they are dealt, unless more come
    ending: Mapping[str, Cause] = {}  # the tables that are to end with the hand in play


def prospect(night: Night, tables: Tables) -> Prospect:
    others = [s for s in night.under_way if not s.finale and _staying(night, s)]
    in_play = [table for s in others if (table := tables.get(s.table_id)) and table.game]
    found = _prospect(night, others, in_play) if night.waiting else Prospect()
    if night.finale_called:
        return found._replace(ending={table.id: "finale" for table in in_play})
    return found


def _prospect(night: Night, others: list[Sitting], in_play: list[Table]) -> Prospect:
    waiting, size = len(night.waiting), games.table_size(night)
    since = [night.entrants[player].waiting_since for player in night.waiting]
    soonest = max(night.rested_at, *since)
    longest = max(night.rested_at, min(since) + LONGEST_WAIT)
    if not others:
        return Prospect(_with_no_table_in_play(night, since, longest))
    everyone = waiting + sum(_staying(night, sitting) for sitting in others)
    if everyone <= size:
        return Prospect(None, {table.id: "latecomer" for table in in_play})
    if waiting <= _too_few(night):
        cause: Cause = "latecomer" if len(others) == 1 else "mixing"
        return Prospect(longest if waiting > 1 else None, {table.id: cause for table in in_play})
    fewest = len(others) + ceil(waiting / size) <= ceil(everyone / size)
    nearly_over = [table for table in in_play if night.finale_called or _is_past_halfway(table)]
    if not nearly_over or (waiting > size and fewest):
        return Prospect(soonest)
    return Prospect(longest, {table.id: "mixing" for table in nearly_over})


def _with_no_table_in_play(night: Night, since: list[float], longest: float) -> float | None:
    if night.finale_called and len(since) < 2:
        return None
    if min(since) <= night.rested_at or len(since) >= 2 * games.table_size(night):
        return night.rested_at
    early = min(since) < night.since + ARRIVALS
    coming = early and any(guest.available and not guest.arrived for guest in night.entrants)
    return longest if coming else min(longest, max(since) + SHORTEST_WAIT)


def _too_few(night: Night) -> int:
    """So many get a table of their own only if joining another takes too long."""
    return max(games.table_size(night) // 2, 1)


def _staying(night: Night, sitting: Sitting) -> int:
    return sum(night.entrants[player].playing_on for player in night.seated_at(sitting))


def _is_past_halfway(table: Table) -> bool:
    hand, hands = matches.progress(table)
    return 2 * hand > hands


def is_undealt(sitting: Sitting, tables: Tables) -> bool:
    return sitting.table_id not in tables or tables[sitting.table_id].game is None


def has_dealt_its_last(night: Night, tables: Tables) -> bool:
    """Whether all who stayed for the finale are playing it, but for one who may be left over."""
    staying = (sitting for sitting in night.under_way if _staying(night, sitting))
    dealt = all(sitting.finale and not is_undealt(sitting, tables) for sitting in staying)
    return night.finale_called and dealt and len(night.waiting) < 2


def with_room(night: Night, tables: Tables) -> Sitting | None:
    """The emptiest table that has yet to deal, if all who are waiting fit at it."""

    def fits(sitting: Sitting) -> bool:
        table = tables.get(sitting.table_id)
        if table is None or table.game:
            return False
        seats = min(games.table_size(night), table.rules.kind.seats[-1])
        return len(sitting.players) + len(night.waiting) <= seats

    found = filter(fits, night.under_way if night.waiting else ())
    return min(found, key=lambda sitting: len(sitting.players), default=None)


def to_set_again(night: Night, tables: Tables) -> Table | None:
    """A lone person's table when there is company, or one that would deal without a latecomer."""
    sittings = [sitting for sitting in night.under_way if _staying(night, sitting)]
    too_few = 0 < len(night.waiting) <= _too_few(night)
    for sitting in sittings:
        table = tables.get(sitting.table_id)
        if table is None or (sitting.finale and table.game):
            continue
        company = night.waiting or any(s is not sitting and not s.finale for s in sittings)
        if company and len(matches.people(table)) == 1:
            return table
        since = min(night.entrants[player].waiting_since for player in sitting.players)
        patient = table.since + BREAK < since + LONGEST_WAIT or len(sittings) <= FEW_TABLES
        if table.game is None and too_few and patient:
            return table
    return None
