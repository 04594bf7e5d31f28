"""What a night reads from its tables, and the changes that it makes to them."""

import random
from collections.abc import Sequence

from bot.common.names import User
from bot.features.gatherings import fixtures
from bot.features.nights.policy import Cause, NightTable
from bot.tables import hosting
from bot.tables.draft import Draft
from bot.tables.seat import Seat
from bot.tables.table import Table

USUAL_HANDS = 4  # stands in for the length of a match that has no set number


def policy_of(table: Table) -> NightTable:
    assert isinstance(table.policy, NightTable)
    return table.policy


def people(table: Table) -> set[int]:
    """The users who are seated at it, or about to be."""
    if table.game is None:
        return set(table.policy.invited)
    return {seat.user_id for seat in table.seats if seat.user_id and seat.human}


def progress(table: Table) -> tuple[int, int]:
    """Which hand is in play, and of how many."""
    view = table.match.view()
    return view.deal, view.deals or max(USUAL_HANDS, view.deal + 1)


def has_hands_to_come(table: Table) -> bool:
    hand, hands = progress(table)
    return hand < hands


def is_between_hands(table: Table) -> bool:
    """Whether it could end now, with no cards taken from anybody who is looking at them."""
    return bool(table.resumes_at) or progress(table)[0] == 0 or table.reason == "away"


def seat(draft: Draft, seats: Sequence[Seat]) -> None:
    """Before the deal, which adds any droids."""
    table = draft.table
    if table.phase == "lobby":
        new = [seat for seat in seats if table.seat_of(seat.user_id or 0) is None]
        table.seats = [seat for seat in table.seats if seat.human]
        for seat in new:  # Anywhere, since some seats are better than others.
            table.seats.insert(random.randint(0, len(table.seats)), seat)
        table.policy.invited = tuple(seat.user_id for seat in table.seats if seat.user_id)


def leave_lobby(draft: Draft, user: User) -> None:
    if draft.table.phase == "lobby":
        fixtures.give_up_place(draft, user)


def remove(draft: Draft, host: User, user_id: int) -> None:
    if draft.table.phase == "lobby":
        leave_lobby(draft, User(user_id, ""))
    else:
        fixtures.remove(draft, host, user_id)


def end_with_this_hand(draft: Draft, cause: Cause | None) -> None:
    """With no cause, it goes its full length after all."""
    table, policy = draft.table, policy_of(draft.table)
    if table.live and table.game:
        policy.ends_for, policy.hands = cause, progress(table)[1]
        table.match.end_after_this_deal(cause is not None)


def end_between_hands(draft: Draft, cause: Cause) -> None:
    if draft.table.live and is_between_hands(draft.table):
        end_with_this_hand(draft, cause if draft.table.under_way else None)
        hosting.close(draft, "company")


def set_again(draft: Draft) -> None:
    """Close a table that has yet to deal, or whose one person has only droids to play."""
    if draft.table.game is None or len(people(draft.table)) == 1:
        policy_of(draft.table).finale = False  # Its ending must not point to the recap yet.
        hosting.close(draft, "company")


def make_finale(draft: Draft) -> None:
    policy_of(draft.table).finale = True


def call_off(draft: Draft) -> None:
    if draft.table.phase == "lobby":
        make_finale(draft)
        hosting.close(draft, "called")
