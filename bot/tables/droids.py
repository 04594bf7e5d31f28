"""Droids at a table: their seats, their names and their moves."""

from collections.abc import Sequence

from bot.common.names import DROIDS, User
from bot.common.refusal import Refusal, Stale
from bot.tables import lobby, turns
from bot.tables.draft import Draft
from bot.tables.seat import Seat
from bot.tables.table import Table
from sabacc import Move
from sabacc.advice import Level
from sabacc.old_words import count


def seat_droid(table: Table, level: Level) -> None:
    lobby.require_room(table)
    name = next(name for name in DROIDS[level] if name not in (s.name for s in table.droid_seats))
    table.seats.append(Seat(None, name, droid=level))


def seat_droids(table: Table, levels: Sequence[Level]) -> None:
    """At a new table, beside its host."""
    kind = table.rules.kind
    room = kind.seats[-1] - len(table.seats)
    if len(levels) > room:
        raise Refusal(
            f"{kind.name} seats {kind.seats[-1]}: you and up to {count(room, 'droid')}. "
            f"Try `droids:{room}`."
        )
    for level in levels:
        seat_droid(table, level)


def fill_out(table: Table, coming: int = 0) -> None:
    """For a table that has few people, even with those still `coming`."""
    while len(table.seats) + coming < table.policy.droids_fill_to:
        seat_droid(table, "normal")


def add(draft: Draft, user: User, level: str) -> None:
    require_may_seat(draft.table, user)
    if level not in DROIDS:
        raise Stale
    seat_droid(draft.table, level)
    draft.table.since = draft.now


def remove(draft: Draft, user: User, name: str) -> None:
    table = draft.table
    require_may_seat(table, user)
    seat = next((seat for seat in table.droid_seats if seat.name == name), None)
    if seat is None:
        raise Stale("That droid has already gone.")
    table.seats.remove(seat)
    table.since = draft.now


def require_may_seat(table: Table, user: User) -> None:
    table.require_live()
    if table.phase != "lobby":
        raise Refusal("The cards are already dealt. Add droids to the next match.")
    table.policy.require_allows("seat droids")
    table.require_host(user, "droids")


def awaited(table: Table) -> int | None:
    """The next droid that must move."""
    if table.phase != "playing" or table.resumes_at:
        return None
    return next((seat for seat in table.match.waiting_on if table.seats[seat].droid), None)


def play(draft: Draft, seat: int, move: Move) -> None:
    turns.play(draft, seat, move)
    turns.go_on(draft)
