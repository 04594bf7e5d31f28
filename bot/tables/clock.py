"""What happens to a table when nobody does anything."""

import math

from bot.tables import droids, hosting, lobby, open_table, turns
from bot.tables.draft import Draft
from bot.tables.seat import Seat
from bot.tables.table import Table
from bot.timekeeping import DAY, HOUR, earliest

LOBBY_LIFE = 30 * 60
LOBBY_TURNS = 6  # A slow table waits this many turns for its players.
PAUSE_LIFE = 7 * DAY
PAUSE_WARNING = DAY  # before a pause that the host called runs out
# After downtime, a turn with less than this left could not be played in time either.
LAST_MOMENT = 10
JITTER = 10


def next_due(table: Table) -> float | None:
    last_hand_at = table.ends_at if table.is_open else None
    if table.phase == "playing":
        times = [last_hand_at, table.resumes_at, *(s.plays_at or s.deadline for s in table.seats)]
    elif table.live:
        times = [last_hand_at if table.reason != "host" else None, waits_until(table)]
    else:
        return None
    return earliest(*times)


def next_deadline(table: Table) -> float | None:
    """The next time at which somebody could lose by not acting."""
    if table.phase != "playing":
        return next_due(table)
    if not table.timed:
        return gives_up_at(table)
    times = [table.ends_at if table.is_open else None, *(seat.deadline for seat in table.seats)]
    return earliest(*times)


def reminders(table: Table, seat: Seat) -> list[float]:
    """When a player is told that it is their move, and when that their time is nearly up."""
    if seat.deadline is None or seat.remind_at is None or not seat.asked:
        return []
    warn_at = seat.deadline - min(max(table.rules.table.turn_seconds / 5, LAST_MOMENT), HOUR)
    return [seat.remind_at, warn_at] if warn_at >= seat.remind_at + 5 else [seat.remind_at]


def pause_warning(table: Table) -> float | None:
    """When everyone is told that the host's pause is about to run out."""
    paused = table.phase == "paused" and table.reason == "host" and table.timed
    return waits_until(table) - PAUSE_WARNING if paused else None


def pause_is_ending(table: Table, now: float) -> bool:
    warn_at = pause_warning(table)
    return warn_at is not None and warn_at <= now


def next_reminder(table: Table, now: float) -> float | None:
    times = (pause_warning(table), *(t for seat in table.seats for t in reminders(table, seat)))
    return min((time for time in times if time is not None and time > now), default=None)


def waits_until(table: Table) -> float:
    return table.since + patience(table)


def patience(table: Table) -> float:
    """How long a table waits while nobody is on turn."""
    if table.policy.starts_itself and table.phase == "lobby" and not lobby.missing(table):
        return table.policy.break_for if table.policy.invited else 0
    if own := table.policy.patience(table.phase, table.reason, table.rules.table.turn_seconds):
        return own
    if table.phase == "lobby" or table.reason == "short":
        return max(LOBBY_LIFE, LOBBY_TURNS * table.rules.table.turn_seconds)
    return PAUSE_LIFE + table.extended_by


def is_due(table: Table, now: float) -> bool:
    due = next_due(table)
    return due is not None and due <= now


def tick(draft: Draft) -> None:
    table = draft.table
    if table.phase == "lobby" and table.policy.starts_itself:
        _stop_waiting(draft)
        return
    if table.phase != "playing" or (gives_up_at(table) or math.inf) <= draft.now:
        hosting.close(draft, "idle")
        return
    if table.is_open and table.ends_at is not None and table.ends_at <= draft.now:
        open_table.announce_last_hand(draft)
    if table.resumes_at is not None and table.resumes_at <= draft.now:
        table.resumes_at = None
    for number, seat in enumerate(table.seats):
        if seat.asked and seat.deadline is not None and seat.deadline <= draft.now:
            turns.time_out(draft, number)
    turns.go_on(draft)


def gives_up_at(table: Table) -> float | None:
    """When a match with no clock stops waiting for a move, or to be asked for the next hand."""
    if table.timed:
        return None
    return table.resumes_at or next((s.deadline for s in table.seats if s.deadline), None)


def _stop_waiting(draft: Draft) -> None:
    """Start without those who have not come, or close the table."""
    if reason := draft.table.policy.too_few(draft.table.people):
        hosting.close(draft, reason)
    else:
        droids.fill_out(draft.table)
        lobby.begin(draft)
