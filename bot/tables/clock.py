"""What happens to a table when nobody does anything."""

from bot.tables import droids, hosting, lobby, open_table, private, turns
from bot.tables.draft import Draft
from bot.tables.table import PRIVATE_LIFE, Booking, Reason, Seat, Table

LOBBY_LIFE = 30 * 60
LOBBY_TURNS = 6  # A slow table waits this many turns for its players.
PAUSE_LIFE = 7 * 24 * 60 * 60
PAUSE_WARNING = 24 * 60 * 60  # before a pause that the host called runs out
# A tournament waits this long for its players, or for one turn if that is longer.
CHECK_IN = 5 * 60
NIGHT_CHECK_IN = 60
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
    return min((time for time in times if time is not None), default=None)


def next_deadline(table: Table) -> float | None:
    """Of all that falls due, the next that could cost somebody."""
    if table.phase != "playing" or table.private:
        return private.gives_up_at(table) if table.phase == "playing" else next_due(table)
    times = [table.ends_at if table.is_open else None, *(seat.deadline for seat in table.seats)]
    return min((time for time in times if time is not None), default=None)


def reminders(table: Table, seat: Seat) -> list[float]:
    """When a player is told that it is their move, and when that their time is nearly up."""
    if seat.deadline is None or seat.remind_at is None or not seat.asked:
        return []
    warn_at = seat.deadline - min(max(table.rules.table.turn_seconds / 5, LAST_MOMENT), 60 * 60)
    return [seat.remind_at, warn_at] if warn_at >= seat.remind_at + 5 else [seat.remind_at]


def pause_warning(table: Table) -> float | None:
    """When everyone is told that the host's pause is about to run out."""
    paused = table.phase == "paused" and table.reason == "host" and not table.private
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
    if table.booking and table.phase == "lobby" and not lobby.missing(table):
        return 0
    if table.booking and table.booking.kind == "night" and table.phase == "lobby":
        return NIGHT_CHECK_IN
    if table.booking and table.reason != "host":
        return max(CHECK_IN, table.rules.table.turn_seconds)
    if table.private:
        return PRIVATE_LIFE if table.game else LOBBY_LIFE
    if table.phase == "lobby" or table.reason == "short":
        return max(LOBBY_LIFE, LOBBY_TURNS * table.rules.table.turn_seconds)
    return PAUSE_LIFE + table.extended_by


def is_due(table: Table, now: float) -> bool:
    due = next_due(table)
    return due is not None and due <= now


def tick(draft: Draft) -> None:
    table = draft.table
    if table.phase == "lobby" and table.booking:
        _stop_waiting(draft, table.booking)
        return
    if table.phase != "playing" or (table.private and private.is_deserted(table, draft.now)):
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


def _stop_waiting(draft: Draft, booking: Booking) -> None:
    """For those who have not come to their table."""
    people = sum(seat.human for seat in draft.table.seats)
    if people <= booking.advance:
        unattended: Reason = "idle" if booking.invited else "empty"
        hosting.close(draft, unattended if booking.kind == "night" else "walkover")
        return
    if booking.kind == "night":
        droids.fill_out(draft.table)
    lobby.begin(draft)
