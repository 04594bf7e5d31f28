"""Playing moves, and deciding who is asked next."""

from bot.tables.refusal import Refusal, Stale
from bot.tables.table import Draft, Reason, Table, User
from bot.tables.typed import read_move
from sabacc import Event, IllegalMove, Move, Offer
from sabacc.words import listed, who

REMIND_AFTER = 15
SLOW_TURN = 5 * 60  # With turns longer than this, nobody is watching the channel.


def on_turn(table: Table, user: User, prompt: tuple[int, int] | None = None) -> int:
    """The user's seat, if it is their move and `prompt` (a seat and its number) is current."""
    table.require_live()
    seat = table.require_seat(user)
    table.require_dealt()
    if table.reason == "short":
        raise Stale("The table is waiting for someone to join or rebuy.")
    if table.phase == "paused":
        raise Stale("The table is paused. The host can resume it.")
    waiting = table.match.waiting_on
    if prompt and prompt[0] == seat and prompt[1] != table.seats[seat].prompt:
        raise Stale("That button is out of date: its move has been made.")
    if seat not in waiting:
        names = listed(map(who, waiting))
        raise Stale(f"It's not your turn. The table is waiting for {names}.", table.names)
    if prompt and prompt[0] != seat:
        raise Stale("That button was for someone else's turn.")
    return seat


def offer_for(table: Table, user: User, prompt: tuple[int, int], key: str) -> Offer:
    seat = on_turn(table, user, prompt)
    for offer in table.match.offers(seat):
        if offer.key == key:
            return offer
    raise Stale


def click(draft: Draft, user: User, prompt: tuple[int, int], move: Move) -> None:
    _answer(draft, on_turn(draft.table, user, prompt), move)


def command(draft: Draft, user: User, verb: str, text: str) -> None:
    seat = on_turn(draft.table, user)
    try:
        move = read_move(verb, text, draft.table.match.offers(seat))
    except Refusal as refusal:
        raise Stale(refusal.text) from None
    _answer(draft, seat, move)


def standing_order(draft: Draft, user: User, deal: int, active: bool) -> None:
    table = draft.table
    table.require_live()
    seat = table.require_seat(user)
    if table.game is None or table.game.view(seat).deal != deal:
        raise Stale
    try:
        table.game.set_standing_order(seat, active)
    except IllegalMove as error:
        raise Stale(str(error)) from None
    go_on(draft)


def _answer(draft: Draft, seat: int, move: Move) -> None:
    try:
        play(draft, seat, move)
    except IllegalMove as error:
        raise Stale(str(error)) from None
    draft.table.seats[seat].timeouts = 0
    go_on(draft, watching=seat)


def play(draft: Draft, seat: int, move: Move) -> None:
    draft.tell(*draft.table.match.play(seat, move))
    withdraw_prompt(draft.table, seat)


def withdraw_prompt(table: Table, seat: int) -> None:
    table.seats[seat].prompt += 1
    table.seats[seat].deadline = table.seats[seat].remind_at = None


def time_out(draft: Draft, seat: int) -> None:
    table = draft.table
    table.seats[seat].timeouts += 1
    away = " and is marked away" if table.seats[seat].away else ""
    draft.tell(Event("timeout", f"{who(seat)} runs out of time{away}."))
    play(draft, seat, table.match.default_move(seat))


def come_back(draft: Draft, user: User) -> None:
    """Any click shows that a player is still here."""
    table = draft.table
    seat = table.require_seat(user)
    if table.seats[seat].away:
        draft.tell(Event("back", f"{who(seat)} is back."))
    table.seats[seat].timeouts = 0
    go_on(draft)


def go_on(draft: Draft, watching: int | None = None) -> None:
    """Play what needs no asking, then start the clock of whoever must decide."""
    table, game = draft.table, draft.table.match
    if table.live and game.result:
        draft.enter("finished")
    if table.reason in ("away", "short") and _hold_up(table) != table.reason:
        draft.enter("playing")
    while table.phase == "playing":
        if game.result:
            draft.enter("finished")
        elif (broke := _broke_droid(table)) is not None:
            draft.tell(*game.rebuy(broke))
        elif reason := _hold_up(table):
            draft.enter("paused", reason)
        elif unasked := _unasked(table):
            play(draft, *unasked)
        else:
            _start_clocks(draft, watching)
            return


def _hold_up(table: Table) -> Reason | None:
    """Why play cannot go on, if it cannot."""
    if not table.is_open and not any(seat.away for seat in table.seats):
        return None
    seats = zip(table.seats, table.match.view().seats, strict=True)
    away = [seat.away for seat, shown in seats if shown.in_match and seat.human]
    if table.is_open and not (away and table.match.waiting_on):  # Droids alone would never stop.
        return "short"
    return "away" if away and all(away) else None


def _broke_droid(table: Table) -> int | None:
    seats = enumerate(table.seats)
    return next((n for n, seat in seats if seat.droid and table.match.may_rebuy(n)), None)


def _unasked(table: Table) -> tuple[int, Move] | None:
    for seat in table.match.waiting_on:
        if move := table.match.automatic_move(seat):
            return seat, move
        if table.seats[seat].away:
            return seat, table.match.default_move(seat)
    return None


def _start_clocks(draft: Draft, watching: int | None) -> None:
    table = draft.table
    waiting = table.match.waiting_on
    for number, seat in enumerate(table.seats):
        if number in waiting and seat.deadline is None and not seat.droid:
            start_clock(draft, number, watching=number == watching)
        elif number not in waiting and seat.deadline is not None:
            withdraw_prompt(table, number)


def start_clock(draft: Draft, seat: int, *, watching: bool = False, extra: float = 0) -> None:
    turn = draft.table.rules.table.turn_seconds
    quiet = 0 if turn > SLOW_TURN and not watching else min(REMIND_AFTER, turn / 2)
    draft.table.seats[seat].deadline = draft.now + extra + turn
    draft.table.seats[seat].remind_at = draft.now + extra + quiet
