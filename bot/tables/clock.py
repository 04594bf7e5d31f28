"""What happens to a table when nobody does anything."""

import random

from bot.tables import hosting, lobby, open_table, turns
from bot.tables.table import Draft, Table

LOBBY_LIFE = 30 * 60
PAUSE_LIFE = 7 * 24 * 60 * 60
# A tournament waits this long for its players, or for one turn if that is longer.
CHECK_IN = 5 * 60
# After downtime, a turn with less than this left could not be played in time either.
LAST_MOMENT = 10
JITTER = 10


def next_due(table: Table) -> float | None:
    bell = table.ends_at if table.is_open else None
    if table.phase == "playing":
        times = [bell, *(seat.deadline for seat in table.seats)]
    elif table.live:
        times = [bell if table.reason != "host" else None, table.since + _patience(table)]
    else:
        return None
    return min((time for time in times if time is not None), default=None)


def _patience(table: Table) -> float:
    """How long a table waits while nobody is on turn."""
    if table.booking and table.reason != "host":
        return max(CHECK_IN, table.rules.table.turn_seconds)
    return LOBBY_LIFE if table.phase == "lobby" or table.reason == "short" else PAUSE_LIFE


def is_due(table: Table, now: float) -> bool:
    due = next_due(table)
    return due is not None and due <= now


def tick(draft: Draft) -> None:
    table = draft.table
    if table.phase == "lobby" and table.booking:
        if len(table.seats) > table.booking.advance:
            lobby.begin(draft)
        else:
            hosting.close(draft, "walkover")
        return
    if table.phase != "playing":
        hosting.close(draft, "idle")
        return
    if table.is_open and table.ends_at is not None and table.ends_at <= draft.now:
        open_table.ring_bell(draft)
    for number, seat in enumerate(table.seats):
        if seat.deadline is not None and seat.deadline <= draft.now:
            turns.time_out(draft, number)
    turns.go_on(draft)


def lapsed(table: Table, now: float) -> bool:
    return not _abandoned(table) and is_due(table, now + LAST_MOMENT)


def _abandoned(table: Table) -> bool:
    return table.phase == "paused" and _patience(table) == PAUSE_LIFE


def forgive(draft: Draft) -> None:
    """Give back the time that ran out while nobody could move."""
    table = draft.table
    if table.phase != "playing" and lapsed(table, draft.now):
        table.since = draft.now
    for number, seat in enumerate(table.seats):
        if seat.deadline is not None and seat.deadline <= draft.now + LAST_MOMENT:
            turns.start_clock(draft, number, extra=random.uniform(0, JITTER))
