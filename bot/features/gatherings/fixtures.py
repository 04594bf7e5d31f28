"""Opening, moving and leaving the tables at which a gathering's fixtures are played."""

from dataclasses import replace

from bot.common.names import User
from bot.features.gatherings.policy import Booking
from bot.features.gatherings.state import Fixture, Gathering
from bot.tables import clock, leaving, lobby, turns
from bot.tables.draft import Draft
from bot.tables.hosting import MOST_MOVES
from bot.tables.table import Table


def find(gathering: Gathering, table_id: str) -> Fixture | None:
    """None if it has been settled, or the gathering has ended."""
    unsettled = gathering.unsettled if gathering.live else ()
    return next((fixture for fixture in unsettled if fixture.table_id == table_id), None)


def place(gathering: Gathering, table_id: str, thread_id: int | None) -> None:
    if fixture := find(gathering, table_id):
        fixture.thread_id = thread_id


def table_for(gathering: Gathering, fixture: Fixture, lost: Table | None, now: float) -> Table:
    """`lost` is its last table, whose thread has gone. A match that began there goes on."""
    assert fixture.thread_id is not None
    if lost and lost.game and isinstance(lost.policy, Booking):
        booking = replace(lost.policy, earlier=(*lost.policy.earlier, lost.id))
        table = replace(
            lost, id=fixture.table_id, channel_id=fixture.thread_id, policy=booking, version=0
        )
        draft = Draft(table, now)
        draft.enter("playing")
        for seat in table.match.waiting_on:  # Started here, since a new table has no events.
            if not table.seats[seat].droid:
                turns.start_clock(draft, seat, extra=clock.JITTER)
        return table
    where, booking = (gathering.guild_id, fixture.thread_id), gathering.booking(fixture)
    rules, seats = gathering.rules_for(fixture), gathering.seats_for(fixture)
    return Table(fixture.table_id, *where, gathering.host_id, rules, seats, now, policy=booking)


def move_if_lost(fixture: Fixture, table: Table | None) -> bool:
    """If its table lost its thread or cannot be read, give it a new table and return True."""
    if (table is not None and not table.moved) or len(fixture.lost) >= MOST_MOVES:
        return False
    fixture.lost.append(fixture.table_id)
    fixture.table_id, fixture.thread_id = lobby.new_id(), None
    return True


def note_cuts(gathering: Gathering, table: Table) -> None:
    for seat in table.seats:
        if seat.stepped_in:
            gathering.note_cut(seat.user_id)


def was_played(table: Table) -> bool:
    """A first hand that ended because someone walked out does not count."""
    if not table.under_way:
        return False
    shown = any(seat.best_hand for seat in table.seats)
    return shown or table.match.view().deal > 1 or not any(seat.forfeit for seat in table.seats)


def give_up_place(draft: Draft, user: User) -> None:
    if draft.table.live and draft.table.seat_of(user.id) is not None:
        leaving.leave(draft, user)
    lobby.stop_waiting_for(draft, user.id)


def remove(draft: Draft, host: User, user_id: int) -> None:
    if draft.table.live and draft.table.seat_of(user_id) is not None:
        leaving.kick(draft, host, user_id)
    lobby.stop_waiting_for(draft, user_id)
