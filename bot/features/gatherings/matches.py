"""Between a gathering's matches and the tables where they are played."""

from dataclasses import replace

from bot.common.names import User
from bot.features.gatherings.booking import Booking
from bot.features.gatherings.state import Gathering, Match
from bot.tables import clock, leaving, lobby, turns
from bot.tables.draft import Draft
from bot.tables.hosting import MOST_MOVES
from bot.tables.table import Table


def find(gathering: Gathering, table_id: str) -> Match | None:
    """Unless things have moved on since it was asked for."""
    unsettled = gathering.unsettled if gathering.live else ()
    return next((match for match in unsettled if match.table_id == table_id), None)


def place(gathering: Gathering, table_id: str, thread_id: int | None) -> None:
    if match := find(gathering, table_id):
        match.thread_id = thread_id


def table_for(gathering: Gathering, match: Match, lost: Table | None, now: float) -> Table:
    """If `lost` had begun the match, that goes on."""
    assert match.thread_id is not None
    if lost and lost.game and isinstance(lost.policy, Booking):
        booking = replace(lost.policy, earlier=(*lost.policy.earlier, lost.id))
        table = replace(
            lost, id=match.table_id, channel_id=match.thread_id, policy=booking, version=0
        )
        draft = Draft(table, now)
        draft.enter("playing")
        for seat in table.match.waiting_on:  # Started here, since a new table has no events.
            if not table.seats[seat].droid:
                turns.start_clock(draft, seat, extra=clock.JITTER)
        return table
    where, booking = (gathering.guild_id, match.thread_id), gathering.booking(match)
    return Table(
        match.table_id, *where, gathering.host_id, gathering.rules, [], now, policy=booking
    )


def moves_on(match: Match, table: Table | None) -> bool:
    """Ready it for a new thread, if its table was lost or cannot be read, and say if so."""
    if (table is not None and not table.moved) or len(match.lost) >= MOST_MOVES:
        return False
    match.lost.append(match.table_id)
    match.table_id, match.thread_id = lobby.new_id(), None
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
