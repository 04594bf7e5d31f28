"""Leaving a table, by choice or by a kick."""

from dataclasses import replace

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.tables import outcome, turns
from bot.tables.draft import Draft
from bot.tables.hosting import close, has_stakes, long_pause_at, pauser
from bot.tables.table import Table
from sabacc import Event
from sabacc.options import is_open_table


def leave(draft: Draft, user: User) -> None:
    draft.table.require_live()
    vacate(draft, draft.table.require_seat(user))


def leave_lobby(draft: Draft, user: User) -> None:
    if draft.table.live and draft.table.phase != "lobby":
        raise Refusal("The cards are already dealt. To give up your seat, use `/sabacc leave`.")
    leave(draft, user)


def kick(draft: Draft, user: User, player_id: int) -> None:
    table = draft.table
    table.require_live()
    table.require_host(user, "kick")
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal("That player has no seat at this table.")
    if player_id == user.id:  # A kicked player keeps their place, and a leaver must not.
        raise Refusal("To give up your own seat, use `/sabacc leave`.")
    table.barred += (player_id,)
    table.seats[seat].removed = True
    if table.game and (in_match := _in_match(table))[seat]:
        places = outcome.as_it_stands(table).places
        table.seats[seat].held = places[seat] if table.under_way else None
        if (own := table.seat_of(user.id)) is not None and not is_open_table(table.game.options):
            remover = table.seats[own]
            remover.held, remover.stepped_in = max(places[own], remover.held or 0), True
        if has_stakes(table) and sum(in_match) == 2 and not table.policy.refereed:
            table.seats[seat].left = True
            draft.tell(Event("leave", seat, how="removed"))
            close(draft, "removal")
            return
    vacate(draft, seat)


def _in_match(table: Table) -> list[bool]:
    return [seat.in_match for seat in table.match.view().seats]


def vacate(draft: Draft, seat: int) -> None:
    table = draft.table
    _blame_long_pause(draft, seat)
    others = [s for number, s in enumerate(table.seats) if s.human and number != seat]
    stays_host = table.policy.host_stays
    hands_over = others and table.seats[seat].user_id == table.host_id and not stays_host
    if hands_over:
        table.host_id = min(others, key=lambda s: s.away).user_id or table.host_id
    first_hand = not table.under_way
    if table.phase == "lobby":
        del table.seats[seat]
        if not table.policy.starts_itself:  # Otherwise its clock runs on.
            table.since = draft.now
        if stays_host:
            return
    else:
        table.seats[seat].left, table.seats[seat].timeouts = True, 0
        table.seats[seat].forfeit = _in_match(table)[seat]
    if not others:
        if has_stakes(table) and table.seats[seat].forfeit:
            _give_up_seat(draft, seat)
        close(draft, "empty")
    elif table.game:
        _leave_match(draft, seat)
        if hands_over and table.live:
            draft.tell(Event("host", table.seat_of(table.host_id)))
    # Their leaving may have brought on a showdown, and then the hand was played out.
    shown = any(event.kind == "showdown" for event in draft.events)
    table.unplayed = first_hand and not table.live and not shown


def _blame_long_pause(draft: Draft, leaver: int) -> None:
    """Without this, a host could win by pausing until the others give up."""
    table = draft.table
    if table.reason != "host" or draft.now < long_pause_at(table):
        return
    blamed = table.seat_of(pauser(table) or 0)
    if blamed is not None and has_stakes(table) and _in_match(table)[leaver]:
        table.seats[blamed].stepped_in = True


def _give_up_seat(draft: Draft, seat: int) -> None:
    events = draft.table.match.leave(seat)
    # An open table stops listing a player who leaves, so it posts that they have.
    how = "open" if is_open_table(draft.table.match.options) else ""
    how = "removed" if draft.table.seats[seat].removed else how
    draft.tell(*(replace(e, how=how) if e.kind == "leave" else e for e in events))


def _leave_match(draft: Draft, seat: int) -> None:
    table, game = draft.table, draft.table.match
    before = game.view()
    asked = {other: game.offers(other) for other in game.waiting_on}
    stand_in, is_open = table.rules.table.stand_in, is_open_table(game.options)
    if not is_open and not before.seats[seat].in_match:
        pass  # Whoever is already out keeps the place that they earned.
    elif is_open or stand_in == "none":
        _give_up_seat(draft, seat)
    else:
        table.seats[seat].droid, table.seats[seat].handed_over = stand_in, table.events
        turns.withdraw_prompt(table, seat)
        for order in game.orders(seat):
            game.set_order(seat, order, False)
        draft.tell(Event("leave", seat, how="replaced" if table.seats[seat].removed else "droid"))
    new_deal = game.view().deal != before.deal
    for other, offers in asked.items():
        if new_deal or game.offers(other) != offers:
            turns.withdraw_prompt(table, other)
    turns.go_on(draft)


def hand_over(draft: Draft) -> None:
    """For a host who has no seat, and is going for good."""
    table = draft.table
    heir = min((s for s in table.seats if s.human), key=lambda s: s.away, default=None)
    if heir is None or heir.user_id is None:
        close(draft, "empty")
        return
    table.host_id, table.policy.host_name = heir.user_id, heir.name
    if table.game:
        draft.tell(Event("host", table.seat_of(table.host_id)))
