"""A player's own cards: the panel that they play from, and its pages."""

from collections.abc import Sequence
from dataclasses import replace

from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Row, Screen, in_rows, sections
from bot.screens.text import bold, dotted, paragraphs, small
from bot.tables import hints
from bot.tables.screens import news, offers, pictures, seats
from bot.tables.screens.buttons import extend_button, rebuy_button, refresh_button
from bot.tables.screens.own_view import (
    cards_line,
    last_hands_shift,
    on_turn,
    own_hand,
    state_of_play,
)
from bot.tables.table import REMOVED, Table
from sabacc import Event, Offer, View
from sabacc.advice import Advice
from sabacc.orders import Order
from sabacc.sentences import Sentence, Text
from sabacc.wording import amount
from sabacc.words import joined, laid_out, listed, with_label

STALLED = Sentence(
    "⚠️ I can't post in this channel just now, so the clock and the droids have stopped. "
    "If that lasts, an admin can run `/sabacc-admin check` here."
)
_AWAY = Sentence("You are away: time ran out twice.")
_SHUFFLING = Sentence("The dealer is shuffling. Your next hand will appear below.")
_WAITING = Sentence("Waiting for the others")
BROKE = Sentence("You are out of credits. Rebuy to play on.")
FOLDED = Sentence("You have folded.")
# Translators (each): A move that is chosen before one's turn: a button, and what it promises.
_ORDERS: dict[Order, tuple[Text, Text]] = {  # a label, and what it promises
    "stand": (Sentence("Stand"), Sentence("You will stand.")),
    "check": (Sentence("Check"), Sentence("You will check until someone bets.")),
    "check-fold": (Sentence("Check or fold"), Sentence("You will check, or fold to a bet.")),
}


def panel(table: Table, view: View, *, naming_awaited: bool = True) -> Screen:
    """Without `naming_awaited`, a waiting panel stays the same while others move."""
    assert view.seat is not None
    seat = table.seats[view.seat]
    if seat.removed:
        return Screen(REMOVED)
    if not table.live:
        return Screen(paragraphs([last_hands_shift(table, view), Sentence("This table is over.")]))
    if seat.left:
        return Screen(Sentence("You have left the table."))
    if table.resumes_at:
        if seat.away and view.seats[view.seat].in_match:
            return Screen(_AWAY, rows=((_im_back(table),),))
        text = paragraphs([last_hands_shift(table, view), _SHUFFLING])
        return Screen(text, rows=((refresh_button(table),),))
    if view.offers and table.phase == "playing" and seat.plays_at is None:
        return Screen(embeds=(on_turn(table, view),), rows=_turn_rows(table, view, view.seat))
    return _waiting(table, view, naming_awaited)


def _turn_rows(table: Table, view: View, seat: int) -> tuple[Row, ...]:
    hint = Button(Sentence("Hint"), _hint_id(table, seat))
    third = offers.giving_up(table, seat, view.offers)
    last = more_button(table), hint if hints.allowed(table) else _rules(table), *third
    return *offers.private_rows(table, seat, view.offers), last


def more_button(table: Table) -> Button:
    return Button(Sentence("More…"), ids.make("more", table.id))


def _rules(table: Table) -> Button:
    return Button(Sentence("Rules"), ids.make("guide", table.id))


def _hint_id(table: Table, seat: int, *agreed: str) -> str:
    return ids.make("hint", table.id, seat, table.seats[seat].prompt, *agreed)


def _waiting(table: Table, view: View, naming_awaited: bool) -> Screen:
    assert view.seat is not None
    hand, shown = view.hand, view.seats[view.seat]
    folded = FOLDED if "folded" in shown.status else ""
    lines, buttons = list[Text](), [refresh_button(table)]
    if table.match.may_rebuy(view.seat):
        lines.append(BROKE)
        buttons = [rebuy_button(table)]
    elif table.seats[view.seat].away and shown.in_match:
        lines += [_AWAY, folded]
        buttons = [_im_back(table)]
    elif table.phase == "paused":
        lines.append(seats.pause_line(table))
        buttons += [extend_button(table)] * (table.reason == "host" and table.timed)
    elif not shown.in_match:
        lines.append(Sentence("You are out of this match."))
    elif hand is None:
        if folded and table.seats[view.seat].timeouts:
            folded = Sentence("Time ran out, and you have folded.")
        lines.append(joined(" ", [folded, Sentence("You will be dealt in at the next hand.")]))
    else:
        orders = [
            order_button(table, view, order) for order in table.match.orders_on_offer(view.seat)
        ]
        buttons = [more_button(table), *orders][-3:]  # Folding stays the third button.
        given = joined(" ", (_ORDERS[order][1] for order in table.match.orders(view.seat)))
        # Translators: you can choose your move before your turn comes
        offer = "" if pictures.is_shifted(table, view) else Sentence("You can choose ahead.")
        lines.append(small(given or offer) if len(orders) > 1 else "")
    awaited = _waiting_for(table, view) if naming_awaited else _WAITING
    embed = own_hand(table, view, "", [awaited if table.phase == "playing" else "", *lines])
    # A panel stops updating when its token lapses, so it always has something to press.
    return Screen(embeds=(embed,), rows=(tuple(buttons),))


def _waiting_for(table: Table, view: View) -> Text:
    if view.waiting_on == (view.seat,):
        return Sentence("Your move is about to be played.")
    others = [number for number in view.waiting_on if number != view.seat]
    names = seats.bold_short_names(table, terse=len(others) > 1)
    return Sentence("Waiting for {players}", players=listed(names[n] for n in others))


def _im_back(table: Table) -> Button:
    return Button(Sentence("I'm back"), ids.make("hand", table.id, "back"), "success")


def order_button(table: Table, view: View, order: Order) -> Button:
    assert view.seat is not None
    active = order in table.match.orders(view.seat)
    # Translators: a button, to stand on every turn that is left of this round
    label = Sentence("Stand all round") if view.unit == "chip" else _ORDERS[order][0]
    seat, switch = table.seats[view.seat], "off" if active else "on"
    prompt = [seat.prompt] if seat.asked else []
    button = Button(label, ids.make("advance", table.id, seat.dealt, order, switch, *prompt))
    return replace(button, label=laid_out("{} ✓", label), style="success") if active else button


# A page replaces the panel until the player goes back, or the game moves on.


def more_page(table: Table, view: View) -> Screen:
    """Every public detail, what the player's tokens do, and every size of bet."""
    assert view.seat is not None
    bet = next((offer for offer in view.offers if offer.amount), None)
    if bet is None or bet.amount is None or not table.seats[view.seat].asked:
        return _details_page(table, view)
    sizes = offers.bet_sizes(table, view.seat, bet)
    if bet.amount.least < bet.amount.most:
        other = offers.offer_id("amount", table, view.seat, bet)
        sizes.append(Button(Sentence("Other amount"), other))
    last = _back(table), _rules(table), offers.all_in_button(table, view.seat, bet)
    return Screen(
        embeds=(on_turn(table, view),),
        rows=(*in_rows([*sizes, *_showdown_button(table, view)]), last),
    )


def _details_page(table: Table, view: View) -> Screen:
    assert view.seat is not None
    mine = view.hand.notes if view.hand else ()
    theirs = [
        dotted(bold(name), *shown._replace(status=frozenset()).tags)
        for number, (name, shown) in enumerate(zip(table.short_names(), view.seats, strict=True))
        if shown.open_tokens and number != view.seat
    ]
    # Translators (each): A heading over shift tokens or abilities: yours, or your rivals'.
    tokens = sections((Sentence("Yours to play"), mine), (Sentence("Theirs"), theirs))
    # A phone has no room for both the tokens and the seats.
    lines = state_of_play(table, view, with_seats=not tokens)
    title = view.title if len(theirs) < seats.ROOMY else ""  # It is among the lines too.
    embed = Embed(title, paragraphs(lines), Colour.HAND, sections=tokens)
    may_order = view.unit == "chip" and view.offers and table.match.orders_on_offer(view.seat)
    order = [order_button(table, view, "stand")] if may_order else []
    last = _back(table), _rules(table)
    return Screen(embeds=(embed,), rows=(*in_rows([*order, *_showdown_button(table, view)]), last))


def _showdown_button(table: Table, view: View) -> list[Button]:
    button = Button(Sentence("Last showdown"), ids.make("showdown", table.id))
    return [button] if view.deal > 1 else []


def showdown_page(table: Table, ended: Sequence[Event]) -> Screen:
    return Screen(embeds=news.showdown(table, ended), rows=((_back(table),),))


def all_in_page(table: Table, view: View, offer: Offer) -> Screen:
    assert view.seat is not None
    stack = amount(view.unit, view.seats[view.seat].stack)
    most = [offer.amount.most] if offer.amount else []
    move_id = offers.offer_id("move", table, view.seat, offer, *most)
    sure = Button(Sentence("Go all in"), move_id, "danger")
    # Translators: {amount} is such as "40 credits".
    embed = on_turn(table, view, Sentence("Put in all {amount}?", amount=stack))
    # A doubled tap cannot confirm: no button that leads here is second in the last row.
    return Screen(embeds=(embed,), rows=((_back(table), sure),))


def hints_page(table: Table, view: View) -> Screen:
    assert view.seat is not None
    text = Sentence(
        "A hint is what the hard droid would do, and why. Only you see it, but the table shows "
        "💡 by your name for the rest of the match."
    )
    agree = Button(Sentence("Turn on hints"), _hint_id(table, view.seat, "agreed"), "primary")
    embed = Embed(Sentence("Hints"), text, Colour.HAND)
    return Screen(embeds=(embed,), rows=((agree, _back(table)),))


def _back(table: Table) -> Button:
    return Button(Sentence("Back"), ids.make("hand", table.id))


def hint_line(table: Table, view: View, advice: Advice) -> Text:
    move = advice.move
    offer = next(offer for offer in view.offers if offer.key == move.key)
    label = offer.words if move.amount is None else offer.with_amount(move.amount)
    if offer.pick:
        picks = listed(choice.words for choice in offer.pick.choices if choice.key in move.picks)
        label = with_label(label, picks)
    return laid_out("💡 **{}.** {}", seats.with_escaped_names(label, table), advice.reason)


def hand_only(table: Table, view: View, where: Text) -> Screen:
    """A player's hand, for outside their table's channel. It is never updated."""
    if view.hand is None or table.resumes_at:
        return Screen(where)
    title = dotted(Sentence("Your hand"), view.title)
    return Screen(where, (Embed(title, cards_line(view.hand), Colour.HAND),))
