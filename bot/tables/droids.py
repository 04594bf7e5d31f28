"""Droids at a table: their seats, their names and their moves."""

from bot.tables import lobby, turns
from bot.tables.refusal import Refusal, Stale
from bot.tables.table import Draft, Seat, Table, User
from sabacc import Move
from sabacc.advice import Level

NAMES: dict[Level, tuple[str, ...]] = {
    "easy": ("D1-NG", "B0-LT", "W0-BL", "P1-NK", "RU-5T", "F1-ZZ", "CL-4NK"),
    "normal": ("C4-RD", "D3-CK", "CH-1P", "AN-T3", "ST-4K", "DR-4W", "P4-IR"),
    "hard": ("V3-X", "SH-4RK", "0D-DS", "GR-1FT", "N1-X", "BL-UF", "Z3-R0"),
}


def seat_droid(table: Table, level: Level) -> None:
    lobby.require_room(table)
    name = next(name for name in NAMES[level] if name not in (s.name for s in table.droid_seats))
    table.seats.append(Seat(None, name, droid=level))


def add(draft: Draft, user: User, level: str) -> None:
    require_droid_keeper(draft.table, user)
    if level not in NAMES:
        raise Stale
    seat_droid(draft.table, level)
    draft.table.since = draft.now


def remove(draft: Draft, user: User, name: str) -> None:
    table = draft.table
    require_droid_keeper(table, user)
    seat = next((seat for seat in table.droid_seats if seat.name == name), None)
    if seat is None:
        raise Stale("That droid has already gone.")
    table.seats.remove(seat)
    table.since = draft.now


def require_droid_keeper(table: Table, user: User) -> None:
    table.require_live()
    if table.phase != "lobby":
        raise Refusal("The cards are already dealt. Add droids to the next match.")
    if table.booking:
        raise Refusal("No droids in a tournament. They'll have to wait outside.")
    table.require_host(user, "add or remove droids")


def awaited(table: Table) -> int | None:
    """The next droid that must move."""
    if table.phase != "playing":
        return None
    return next((seat for seat in table.match.waiting_on if table.seats[seat].droid), None)


def play(draft: Draft, seat: int, move: Move) -> None:
    turns.play(draft, seat, move)
    turns.go_on(draft)
