"""A table with no set players or length: joining late, rebuying and the last hand."""

from collections.abc import Callable

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.tables import turns
from bot.tables.draft import Draft
from bot.tables.seat import Seat
from sabacc import Event, IllegalMove


def join(draft: Draft, user: User) -> None:
    table = draft.table
    old = next((n for n, seat in enumerate(table.seats) if seat.user_id == user.id), None)
    events = _ask(lambda: table.match.join(old))
    if old is None:
        table.seats.append(Seat.of(user))
    else:
        table.seats[old].left = False
        table.seats[old].rename(user)
    draft.tell(*events)
    turns.go_on(draft)


def rebuy(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_dealt()
    seat = table.require_seat(user)
    draft.tell(*_ask(lambda: table.match.rebuy(seat)))
    turns.go_on(draft)


def call_last_hand(draft: Draft, user: User, minutes: int = 0) -> None:
    table = draft.table
    table.require_dealt()
    table.require_host(user, "last-hand")
    if minutes and table.match.is_open:
        table.ends_at = draft.now + minutes * 60
    else:
        announce_last_hand(draft)
        turns.go_on(draft)


def announce_last_hand(draft: Draft) -> None:
    draft.tell(*_ask(draft.table.match.call_last_hand))


def _ask(operation: Callable[[], list[Event]]) -> list[Event]:
    try:
        return operation()
    except IllegalMove as error:
        raise Refusal(error.words) from None
