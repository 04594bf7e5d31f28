"""Giving a table's clocks back the time in which its people could not act."""

import random

from bot.tables import clock, turns
from bot.tables.draft import Draft
from bot.tables.table import SLOW_TURN, Table

BLIP = 20  # seconds. Less than this is not worth changing what everyone has been told.


def put_off(deadline: float, length: float, now: float, lost: float) -> float:
    """The new deadline of a clock that runs for `length` seconds in all."""
    left = deadline - now
    cut_close = left <= lost + clock.LAST_MOMENT
    if not cut_close and lost < min(length / 5, max(BLIP, length / 100)):
        return deadline
    # People who were cut off need a moment to find that the table is back.
    least = SLOW_TURN if cut_close else 0
    return max(now + min(max(left + lost, least), length), deadline)


def moves_deadlines(table: Table, now: float, lost: float) -> bool:
    if not table.live:
        return False
    if table.phase != "playing":
        clocks = [(clock.waits_until(table), clock.patience(table))]
    else:
        deadlines = (not table.timed and table.resumes_at, *(seat.deadline for seat in table.seats))
        clocks = [(deadline, table.turn_length) for deadline in deadlines if deadline]
    moved = any(put_off(deadline, length, now, lost) != deadline for deadline, length in clocks)
    return moved or (table.ends_at is not None and table.is_open and lost >= BLIP)


def give_back(draft: Draft, lost: float) -> None:
    table, now = draft.table, draft.now
    if not table.live:
        return
    if table.ends_at is not None and lost >= BLIP:
        table.ends_at += lost
    if table.phase != "playing":
        deadline = clock.waits_until(table)
        table.since += put_off(deadline, clock.patience(table), now, lost) - deadline
        return
    length = table.turn_length
    if not table.timed and table.resumes_at:
        table.resumes_at = put_off(table.resumes_at, length, now, lost)
    for number, seat in enumerate(table.seats):
        if seat.deadline is None:
            continue
        old, seat.deadline = seat.deadline, put_off(seat.deadline, length, now, lost)
        if length <= SLOW_TURN and seat.deadline != old and seat.deadline == now + length:
            # Unevenly, so that tables which stopped together do not all ping at once.
            turns.start_clock(draft, number, extra=random.uniform(0, clock.JITTER))
