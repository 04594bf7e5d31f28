"""Droids at a table: their seats, their names and their moves."""

import random
from collections import Counter
from collections.abc import Sequence

from bot.common.names import User
from bot.common.refusal import Refusal, Stale
from bot.tables import lobby, turns
from bot.tables.draft import Draft
from bot.tables.seat import Seat
from bot.tables.table import Table
from sabacc import Move
from sabacc.advice import Level
from sabacc.cast import CAST, Persona, of_level
from sabacc.droids import LEVELS
from sabacc.sentences import Plural

Rival = Persona | Level  # one of the cast, or any of that level

USUAL_DROIDS = 2  # for somebody who plays alone
_MARKS = "", " II", " III", " IV", " V", " VI", " VII", " VIII"  # for more of one make


def seat_droid(table: Table, level: Level) -> None:
    """Any of that level, but nobody twice until all of them are seated."""
    seated = Counter(seat.persona for seat in table.droid_seats)
    personas = of_level(level)
    random.shuffle(personas)
    seat_persona(table, min(personas, key=lambda persona: seated[persona.key]))


def seat_persona(table: Table, persona: Persona) -> None:
    lobby.require_room(table)
    seat, taken = Seat.of_droid(persona), {seat.name for seat in table.droid_seats}
    seat.name = next(name for mark in _MARKS if (name := persona.name + mark) not in taken)
    table.seats.append(seat)


def seat_droids(table: Table, rivals: Sequence[Rival]) -> None:
    """At a new table, beside its host."""
    kind = table.rules.kind
    room = kind.seats[-1] - len(table.seats)
    if len(rivals) > room:
        too_many = Plural(
            "{game} seats {most}: you and up to {count} droid. Try `droids:{count}`.",
            "{game} seats {most}: you and up to {count} droids. Try `droids:{count}`.",
        ).filled(game=kind.title, most=kind.seats[-1], count=room)
        raise Refusal(too_many)
    for rival in rivals:
        _seat(table, rival)


def _seat(table: Table, rival: Rival) -> None:
    if isinstance(rival, Persona):
        seat_persona(table, rival)
    else:
        seat_droid(table, rival)


def rivals_at(table: Table) -> list[Rival]:
    """Who to seat for a rematch. A droid from an earlier release has only a level."""
    return [CAST.get(s.persona) or s.droid for s in table.seats if s.droid and not s.left]


def fill_out(table: Table) -> None:
    """Seat as many droids as the policy wants."""
    while len(table.seats) < table.policy.droids_fill_to:
        seat_droid(table, "normal")


def add(draft: Draft, user: User, level: str) -> None:
    require_may_seat(draft.table, user)
    if level not in LEVELS:
        raise Stale
    seat_droid(draft.table, level)
    draft.table.since = draft.now


def add_persona(draft: Draft, user: User, key: str) -> None:
    require_may_seat(draft.table, user)
    if key not in CAST:
        raise Stale
    seat_persona(draft.table, CAST[key])
    draft.table.since = draft.now


def host_is_alone(table: Table) -> bool:
    return [seat.user_id for seat in table.seats] == [table.host_id]


def deal_with(draft: Draft, user: User) -> None:
    """Seat droids beside a host who is alone, and deal."""
    table = draft.table
    require_may_seat(table, user)
    if not host_is_alone(table):
        raise Refusal("The seats have changed, so I added no droids. Press **Deal** to start.")
    seat_droids(table, ["normal"] * USUAL_DROIDS)
    lobby.deal(draft, user)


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
