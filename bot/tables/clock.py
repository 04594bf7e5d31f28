"""What happens to a table when nobody does anything."""

import random

from bot.tables import hosting, turns
from bot.tables.table import Draft, Table

LOBBY_LIFE = 30 * 60
PAUSE_LIFE = 7 * 24 * 60 * 60
# After downtime, a turn with less than this left could not be played in time either.
LAST_MOMENT = 10
JITTER = 10


def next_due(table: Table) -> float | None:
    if table.phase == "lobby":
        return table.since + LOBBY_LIFE
    if table.phase == "paused":
        return table.since + PAUSE_LIFE
    return min((seat.deadline for seat in table.seats if seat.deadline is not None), default=None)


def is_due(table: Table, now: float) -> bool:
    due = next_due(table)
    return due is not None and due <= now


def tick(draft: Draft) -> None:
    table = draft.table
    if table.phase != "playing":
        hosting.close(draft, "idle")
        return
    for number, seat in enumerate(table.seats):
        if seat.deadline is not None and seat.deadline <= draft.now:
            turns.time_out(draft, number)
    turns.go_on(draft)


def lapsed(table: Table, now: float) -> bool:
    return table.phase != "paused" and is_due(table, now + LAST_MOMENT)


def forgive(draft: Draft) -> None:
    """Give back the time that ran out while nobody could move."""
    table = draft.table
    if table.phase == "lobby" and lapsed(table, draft.now):
        table.since = draft.now
    for number, seat in enumerate(table.seats):
        if seat.deadline is not None and seat.deadline <= draft.now + LAST_MOMENT:
            turns.start_clock(draft, number, extra=random.uniform(0, JITTER))
