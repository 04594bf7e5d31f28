"""Leaving a table, and what its host can do to it."""

from bot.tables import turns
from bot.tables.refusal import Refusal
from bot.tables.table import Draft, Reason, User
from sabacc import Event
from sabacc.words import who

REPLACEABLE_AFTER = 15 * 60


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
    table.require_host(user, "kick a player")
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal("That player has no seat at this table.")
    table.barred += (player_id,)
    vacate(draft, seat)


def vacate(draft: Draft, seat: int) -> None:
    table = draft.table
    others = [s for number, s in enumerate(table.seats) if s.human and number != seat]
    if others and table.seats[seat].user_id == table.host_id and not table.booking:
        table.host_id = min(others, key=lambda s: s.away).user_id or table.host_id
    if table.phase == "lobby":
        del table.seats[seat]
        if table.booking:  # Its clock runs on, and others may yet come.
            return
        table.since = draft.now
    else:
        table.seats[seat].left, table.seats[seat].timeouts = True, 0
        table.seats[seat].forfeit = table.match.view().seats[seat].in_match
    if not others:
        close(draft, "empty")
    elif table.game:
        _leave_match(draft, seat)


def _leave_match(draft: Draft, seat: int) -> None:
    table, game = draft.table, draft.table.match
    before = game.view()
    asked = {other: game.offers(other) for other in game.waiting_on}
    stand_in = table.rules.table.stand_in
    if game.options.is_open:
        draft.tell(*game.leave(seat))
    elif not before.seats[seat].in_match:
        pass  # Whoever is already out keeps the place that they earned.
    elif stand_in == "none":
        draft.tell(*game.leave(seat))
    else:
        table.seats[seat].droid, table.seats[seat].handed_over = stand_in, table.events
        turns.withdraw_prompt(table, seat)
        draft.tell(Event("leave", f"{who(seat)} leaves, and a droid takes over the seat."))
    new_deal = game.view().deal != before.deal
    for other, offers in asked.items():
        if new_deal or game.offers(other) != offers:
            turns.withdraw_prompt(table, other)
    turns.go_on(draft)


def appoint(draft: Draft, host_id: int) -> None:
    draft.table.host_id = host_id


def pause(draft: Draft, user: User) -> None:
    draft.table.require_live()
    draft.table.require_host(user, "pause the table")
    if draft.table.phase == "lobby":
        raise Refusal("There is nothing to pause until the cards are dealt.")
    if draft.table.reason == "short":
        raise Refusal("No clock is running: the table is waiting for someone to join or rebuy.")
    if draft.table.phase == "paused":
        raise Refusal("The table is already paused. `/sabacc host resume` restarts it.")
    draft.enter("paused", "host")


def resume(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_live()
    table.require_host(user, "resume the table")
    if table.phase != "paused":
        raise Refusal("The table is not paused.")
    if table.reason == "short":
        raise Refusal("The table goes on by itself once someone joins or rebuys.")
    for seat in table.seats:
        seat.timeouts = 0
    draft.enter("playing")
    turns.go_on(draft)


def end(draft: Draft, user: User) -> None:
    draft.table.require_live()
    draft.table.require_host(user, "end the table")
    close(draft, "host")


def make_way(draft: Draft) -> None:
    """Close a long-paused table for a new one, or refuse."""
    table = draft.table
    if table.booking and table.live:
        raise Refusal("This thread is kept for a tournament's table. Use another channel.")
    if table.phase == "paused" and draft.now - table.since >= REPLACEABLE_AFTER:
        close(draft, "replaced")
    elif table.phase == "paused":
        raise Refusal(
            "This channel has a paused table. Anyone can replace it "
            f"<t:{int(table.since + REPLACEABLE_AFTER)}:R>, or use another channel or a thread."
        )
    elif table.live:
        raise Refusal(
            "This channel already has a table: `/sabacc table` shows it. "
            "For a second one, use another channel or a thread."
        )


def close(draft: Draft, reason: Reason) -> None:
    table = draft.table
    if not table.live:
        return
    # An open table has standings as soon as one hand has been played out.
    if table.game and (table.game.view().deal > 1 or not table.game.waiting_on):
        draft.tell(*table.game.wind_up())
    if table.game and table.game.result:
        draft.enter("finished")
    else:
        draft.enter("closed", reason)
