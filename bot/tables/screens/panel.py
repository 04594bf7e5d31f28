"""A player's own cards: the panel that they play from, its pages, and the DM."""

from dataclasses import replace

from bot.screens import figures, ids
from bot.screens.screen import Button, Colour, Embed, Row, Screen, in_rows, sections
from bot.screens.text import dotted, escaped, paragraphs, unbroken
from bot.tables import advance, hints
from bot.tables.screens import offers, seats
from bot.tables.screens.buttons import extend_button, hand_button, rebuy_button, refresh_button
from bot.tables.screens.phone import ON_TURN, fitted, waiting_height
from bot.tables.seat import Order
from bot.tables.table import REMOVED, Table
from sabacc import Offer, View
from sabacc.advice import Advice
from sabacc.old_words import count
from sabacc.sentences import Reader
from sabacc.view import Hand
from sabacc.words import listed, with_names

STALLED = (
    "⚠️ I can't post in this channel just now, so the clock and the droids have stopped. "
    "If that lasts, an admin can run `/sabacc-admin check` here."
)

AWAY = "You are away: time ran out twice."

_ORDERS: dict[Order, tuple[str, str]] = {  # a label, and what it promises
    "stand": ("Stand", "You will stand."),
    "check": ("Check", "You will check until someone bets."),
    "check-fold": ("Check or fold", "You will check, or fold to a bet."),
}


def panel(table: Table, view: View, reader: Reader) -> Screen:
    assert view.seat is not None
    seat = table.seats[view.seat]
    if seat.removed:
        return Screen(REMOVED)
    if not table.live or seat.left:
        return Screen("You have left the table." if table.live else "This table is over.")
    if table.resumes_at:
        if seat.away and view.seats[view.seat].in_match:
            return Screen(AWAY, rows=((_im_back(table),),))
        return Screen(
            "The dealer is shuffling. Your next hand will appear below.",
            rows=((refresh_button(table),),),
        )
    if view.offers and table.phase == "playing" and seat.plays_at is None:
        rows = offers.private_rows(table, view.seat, view.offers)
        screen = Screen(embeds=(on_turn(table, view),), rows=(*rows, _last_row(table, view)))
        return fitted(screen, ON_TURN + 25 * max(len(view.seats) - 4, 0), private=True)
    return fitted(_waiting(table, view), waiting_height(view), private=True)


def on_turn(table: Table, view: View, *, full: bool = False) -> Embed:
    """All that a decision needs, so that the table can be out of sight."""
    assert view.seat is not None
    deadline = table.seats[view.seat].deadline
    fee = next((o.cost for o in view.offers if o.verb == "draw" and view.pot is None), 0)
    lines = [
        *state_of_play(table, view, full=full),
        *(f"**{o.label}**: {o.preview}." for o in view.offers if view.phase == "call"),
        seats.clock_line(deadline) if deadline and table.timed else "",
    ]
    title = (
        f"Your move: stand, or pay {count(fee, view.unit)}" if fee else f"Your move: {_task(view)}"
    )
    figure = figures.of_panel(view, with_discards=_shows_discards(view) or bool(_takes(view)))
    return Embed(title, paragraphs(lines), Colour.TURN, figure=figure)


def state_of_play(table: Table, view: View, *, full: bool = False) -> list[str]:
    assert view.seat is not None
    me, rivals = view.seats[view.seat], [*range(view.seat + 1, len(view.seats)), *range(view.seat)]
    if view.phase in ("lock", "add", "tokens"):
        # An edit would close the player's menu, so it does not follow who has chosen.
        view = replace(view, seats=tuple(replace(other, last=None) for other in view.seats))
    mine = unbroken(f"You have **{seats.holdings(view, me)}**")
    discards = seats.discards(view) if full or _shows_discards(view) else ""
    when = view.title if view.counters else "", view.stage
    return [
        _cards(view.hand) if view.hand else "",
        dotted(*map(unbroken, when), *seats.pots(view), discards, mine),
        *seats.effects(view),
        *(seats.seat_line(table, view, n, full=full) for n in rivals if view.seats[n].in_match),
    ]


def _takes(view: View) -> list[Offer]:
    return [offer for offer in view.offers if offer.verb == "draw" and offer.card]


def _shows_discards(view: View) -> bool:
    """In words. When they can be taken they are on buttons, and they matter to a bet."""
    return view.phase == "bet"


def _task(view: View) -> str:
    if view.phase != "bet":
        return view.task
    stay = view.offers[0]
    return f"{stay.cost:,} to call" if stay.cost else "check or bet"


def _last_row(table: Table, view: View) -> Row:
    assert view.seat is not None
    hint = Button("Hint", _hint_id(table, view.seat)) if hints.allowed(table) else _rules(table)
    last = offers.giving_up(table, view.seat, view.offers)
    if view.unit == "chip" and view.phase == "draw" and advance.on_offer(table, view):
        last = [order_button(table, view, "stand")]
    return more_button(table), hint, *last


def more_button(table: Table) -> Button:
    return Button("More…", ids.make("more", table.id))


def _rules(table: Table) -> Button:
    return Button("Rules", ids.make("guide", table.id))


def _hint_id(table: Table, seat: int, *agreed: str) -> str:
    return ids.make("hint", table.id, seat, table.seats[seat].prompt, *agreed)


def _waiting(table: Table, view: View) -> Screen:
    """It says nothing of other players' turns, so that they cost it no edits."""
    assert view.seat is not None
    hand, shown = view.hand, view.seats[view.seat]
    lines, buttons = [_cards(hand)] if hand else [], [refresh_button(table)]
    if table.match.may_rebuy(view.seat):
        lines.append("You are out of credits. Rebuy to play on.")
        buttons = [rebuy_button(table)]
    elif table.seats[view.seat].away and shown.in_match:
        lines += [AWAY, "You have folded." * ("folded" in shown.status)]
        buttons = [_im_back(table)]
    elif table.phase == "paused":
        lines.append(seats.pause_line(table))
        buttons += [extend_button(table)] * (table.reason == "host" and table.timed)
    elif not shown.in_match:
        lines.append("You are out of this match.")
    elif hand is None:
        why = "Time ran out, and you" if table.seats[view.seat].timeouts else "You"
        folded = f"{why} have folded. " * ("folded" in shown.status)
        lines.append(f"{folded}You will be dealt in at the next hand.")
    else:
        orders = [order_button(table, view, order) for order in advance.on_offer(table, view)]
        buttons = [more_button(table), *orders][-3:]  # Folding keeps its place.
        given = " ".join(_ORDERS[order][1] for order in advance.given(table, view.seat))
        if len(orders) > 1:
            lines.append(given or "Not your turn. You can choose ahead:")
    text = paragraphs(lines) or "Play begins once everyone has chosen."
    embed = Embed("", text, Colour.HAND, figure=figures.of_hand(hand, "held"))
    # A panel stops updating when its token lapses, so it always has something to press.
    return Screen(embeds=(embed,), rows=(tuple(buttons),))


def _im_back(table: Table) -> Button:
    return Button("I'm back", ids.make("hand", table.id, "back"), "success")


def order_button(table: Table, view: View, order: Order) -> Button:
    assert view.seat is not None
    active = order in advance.given(table, view.seat)
    label = "Stand all round" if view.unit == "chip" else _ORDERS[order][0]
    seat = table.seats[view.seat]
    on_turn = [seat.prompt] * seat.asked
    button_id = ids.make(
        "advance", table.id, seat.dealt, order, "off" if active else "on", *on_turn
    )
    return Button(label + " ✓" * active, button_id, "success" if active else "secondary")


# Pages take the panel's place until the player leaves them, or the game moves on.


def more_page(table: Table, view: View) -> Screen:
    """Every public detail, what the player's tokens do, and every size of bet."""
    assert view.seat is not None
    tokens = view.hand.notes if view.hand else ()
    text = paragraphs(state_of_play(table, view, full=True))
    embed = Embed(view.title, text, Colour.HAND, sections=sections(("Yours to play", tokens)))
    bet = next((offer for offer in view.offers if offer.amount), None)
    if bet is None or bet.amount is None or not table.seats[view.seat].asked:
        return Screen(embeds=(embed,), rows=((_back(table), _rules(table)),))
    sizes = offers.bet_sizes(table, view.seat, bet)
    if bet.amount.least < bet.amount.most:
        sizes.append(Button("Other amount", offers.offer_id("amount", table, view.seat, bet)))
    last = _back(table), _rules(table), offers.all_in_button(table, view.seat, bet)
    return Screen(embeds=(on_turn(table, view, full=True),), rows=(*in_rows(sizes), last))


def all_in_page(table: Table, view: View, offer: Offer) -> Screen:
    assert view.seat is not None
    stack = count(view.seats[view.seat].stack, view.unit)
    amount = [offer.amount.most] if offer.amount else []
    sure = Button("Go all in", offers.offer_id("move", table, view.seat, offer, *amount), "danger")
    embed = replace(on_turn(table, view), title=f"Put in all {stack}?")
    # No button that leads here stands second in the last row.
    return Screen(embeds=(embed,), rows=((_back(table), sure),))


def hints_page(table: Table, view: View) -> Screen:
    assert view.seat is not None
    text = (
        "A hint is what the hard droid would do, and why. Only you see it, but the table shows "
        "💡 by your name for the rest of the match."
    )
    agree = Button("Turn on hints", _hint_id(table, view.seat, "agreed"), "primary")
    return Screen(embeds=(Embed("Hints", text, Colour.HAND),), rows=((agree, _back(table)),))


def _back(table: Table) -> Button:
    return Button("Back", ids.make("hand", table.id))


def hint_line(table: Table, view: View, advice: Advice) -> str:
    move = advice.move
    offer = next(offer for offer in view.offers if offer.key == move.key)
    label = offer.label if move.amount is None else f"{offer.amount_label} {move.amount:,}"
    if offer.pick:
        label += ": " + listed(c.label for c in offer.pick.choices if c.key in move.picks)
    names = [escaped(name) for name in table.names]
    return f"💡 **{with_names(label, names)}.** {advice.reason}"


def dm(table: Table, view: View) -> Screen:
    assert view.hand is not None
    text = paragraphs([_cards(view.hand), "Hands can change. **Play** shows your latest."])
    footer = dotted(table.rules.kind.name, "/sabacc dms turns these off")
    figure = figures.of_hand(view.hand)
    embed = Embed(dotted("Your hand", view.title), text, Colour.HAND, footer, figure=figure)
    return Screen(f"At <#{table.channel_id}>", (embed,), ((hand_button(table, "Play"),),))


def from_afar(table: Table, view: View, where: str) -> Screen:
    """For a tournament's player, outside their table's thread. It is never brought up to date."""
    if view.hand is None or table.resumes_at:
        return Screen(where)
    return Screen(where, (Embed(dotted("Your hand", view.title), _cards(view.hand), Colour.HAND),))


def _cards(hand: Hand) -> str:
    cards = [unbroken(f"**{card.label}**") for card in hand.cards]
    if hand.fresh is not None:
        cards[hand.fresh] += "\xa0(new)"
    kept = f"{', '.join(cards[: hand.kept])} ({hand.marks[0]})" if hand.kept else ""
    worth = hand.worth[:1].upper() + hand.worth[1:]
    return dotted(kept, *cards[hand.kept :], unbroken(worth) if len(worth) < 24 else worth)
