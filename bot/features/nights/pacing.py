"""When those who are waiting get a table, and which matches must end for that."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from bot.features.nights import games, matches
from bot.features.nights.policy import BREAK, Cause
from bot.features.nights.state import Guest, Night, Sitting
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
    others = [s for s in night.under_way if not s.finale and night.staying_at(s)]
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
    everyone = waiting + sum(night.staying_at(sitting) for sitting in others)
    if everyone <= size or waiting <= _too_few(night):
        pressing = _pressing(night)
        certain = len(others) == 1 and any(guest.arriving for guest in pressing)
        cause: Cause = "latecomer" if certain else "mixing"
        ending = {table.id: cause for table in in_play if pressing}
        return Prospect(longest if everyone > size and waiting > 1 else None, ending)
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


def _pressing(night: Night) -> list[Guest]:
    """Those for whom a table may stop. Nobody can stop one again and again without playing."""
    guests = (night.entrants[player] for player in night.waiting)
    return [guest for guest in guests if not (guest.waited_for and guest.arriving)]


def _is_past_halfway(table: Table) -> bool:
    hand, hands = matches.progress(table)
    return 2 * hand > hands


def is_undealt(sitting: Sitting, tables: Tables) -> bool:
    return sitting.table_id not in tables or tables[sitting.table_id].game is None


def has_dealt_its_last(night: Night, tables: Tables) -> bool:
    """Whether all who stayed for the finale are playing it, but for one who may be left over."""
    staying = (sitting for sitting in night.under_way if night.staying_at(sitting))
    dealt = all(sitting.finale and not is_undealt(sitting, tables) for sitting in staying)
    return night.finale_called and dealt and len(night.waiting) < 2


def with_room(night: Night, tables: Tables) -> Sitting | None:
    """The emptiest table that has yet to deal, if all who are waiting fit at it."""
    waiting = len(night.waiting)
    found = (s for s in night.under_way if 0 < waiting <= _free_seats(night, s, tables))
    return min(found, key=lambda sitting: len(sitting.players), default=None)


def _free_seats(night: Night, sitting: Sitting, tables: Tables) -> int:
    table = tables.get(sitting.table_id)
    if table is None or table.game:
        return 0
    return min(games.table_size(night), table.rules.kind.seats[-1]) - len(sitting.players)


def to_set_again(night: Night, tables: Tables) -> Table | None:
    """A table whose people are better seated with others, and lose no match by it."""
    sittings = [sitting for sitting in night.under_way if night.staying_at(sitting)]
    latecomers = bool(_pressing(night)) and len(night.waiting) <= _too_few(night)
    for sitting in sorted(sittings, key=lambda sitting: len(sitting.players)):
        table = tables.get(sitting.table_id)
        if table is None or (sitting.finale and table.game):
            continue
        others = [other for other in sittings if other is not sitting]
        company = night.waiting or any(not other.finale for other in others)
        if company and len(matches.people(table)) == 1:
            return table
        since = min(night.entrants[player].waiting_since for player in sitting.players)
        # Seating them again must not take their own wait past the longest.
        patient = table.since + BREAK < since + LONGEST_WAIT or len(sittings) <= FEW_TABLES
        needless = any(len(sitting.players) <= _free_seats(night, s, tables) for s in others)
        if table.game is None and patient and (latecomers or needless):
            return table
    return None
