"""The table and the hand as one seat sees them: drawn, and in the text view."""

from collections.abc import Sequence
from dataclasses import replace

from bot.screens import images
from bot.screens.screen import Colour, Embed
from bot.screens.text import countdown, dotted, paragraphs, small, strong, time_of_day, unbroken
from bot.tables.screens import offers, pictures, seats
from bot.tables.seat import Shift
from bot.tables.table import Table
from sabacc import View
from sabacc.sentences import Sentence, Text, arranged
from sabacc.view import Hand
from sabacc.wording import amount
from sabacc.words import capitalised, joined, laid_out, with_label

_LONGEST_SUMMARY = 32  # characters, which leaves room on its line for the deadline


def on_turn(table: Table, view: View, title: Text = "") -> Embed:
    """All that a decision needs, so that the public table can be out of sight."""
    assert view.seat is not None
    if len(view.waiting_on) > 1 or view.phase in ("lock", "add", "tokens"):
        # An edit would close the player's menu, so it does not follow who has chosen.
        unmoved = tuple(other._replace(last=None) for other in view.seats)
        view = replace(view, seats=unmoved, waiting_on=(view.seat,))
    calls = view.offers if view.phase == "call" else ()
    notes = [laid_out("{}.", with_label(strong(offer.words), offer.preview)) for offer in calls]
    deadline = table.seats[view.seat or 0].deadline if table.timed else None
    return own_table(table, view, title or _turn_title(view), Colour.TURN, notes, deadline)


def own_table(
    table: Table,
    view: View,
    title: Text,
    colour: Colour,
    notes: Sequence[Text] = (),
    deadline: float | None = None,
) -> Embed:
    shift, facts = shift_line(table, view), state_of_play(table, view)
    when = deadline and (countdown(deadline) if table.slow else time_of_day(deadline))
    until = laid_out("⏳\xa0{}", when) if when else ""
    summary = _summary(view.hand, on_one_line=bool(shift))
    about = arranged(_with_deadline, shift, summary, until)
    target = () if view.tokens_in_force else view.effects  # A hand's worth allows for tokens.
    caption = [strong(title), about, *map(small, (*target, *notes))]
    picture = pictures.of_table(table, view, dotted(view.title, view.stage))
    lines = _tersely(table, view) if len(table.seats) > seats.ROOMY else facts
    text = paragraphs([*lines, shift, *notes, seats.clock_line(deadline) if deadline else ""])
    return Embed(
        title, text, colour, drawing=images.drawing(caption, picture, [title, *facts, shift])
    )


def _tersely(table: Table, view: View) -> list[Text]:
    """Without the discards, if the buttons that take them are there to name them."""
    named = any(map(offers.takes_from_a_deck, view.offers))
    return state_of_play(table, replace(view, piles=()) if named else view, terse=True)


def _with_deadline(shift: str, summary: str, until: str) -> str:
    """It follows the cards, unless they fill their line and a shift has taken the spare one."""
    full = shift and len(summary) > _LONGEST_SUMMARY
    lines = (dotted(shift, until), summary) if full else (shift, dotted(summary, until))
    return "\n".join(f"-# {line}" for line in lines if line)


def own_hand(table: Table, view: View, title: Text, lines: Sequence[Text]) -> Embed:
    """The hand alone, under some lines. Its picture changes only with the cards."""
    if view.hand is None or not view.hand.cards:
        return Embed(title, paragraphs(lines), Colour.HAND)
    shift, cards = shift_line(table, view), cards_line(view.hand)
    picture = pictures.of_hand(view.hand, shifted=pictures.is_shifted(table, view))
    # A panel must leave room for the table above it. A DM's cards show in its notification.
    summary = _summary(view.hand, on_one_line=True) if title else ""
    caption = [title and strong(title), *lines[:1], small(shift or summary), *lines[1:]]
    drawing = images.drawing(caption, picture, [Sentence("Your hand"), cards, shift])
    return Embed(title, paragraphs([cards, shift, *lines]), Colour.HAND, drawing=drawing)


def _summary(hand: Hand | None, *, on_one_line: bool = False) -> Text:
    if hand is None or not hand.cards:
        return ""
    cards, worth = strong(seats.brief(hand.cards)), capitalised(hand.worth)
    return arranged(_on_one_line, cards, worth) if on_one_line else dotted(cards, worth)


def _on_one_line(cards: str, worth: str) -> str:
    """The picture has the worth, if there is no room for it here."""
    return both if len(both := f"{cards} · {worth}") <= _LONGEST_SUMMARY else cards


def shift_line(table: Table, view: View) -> Text:
    assert view.seat is not None
    shift = table.seats[view.seat].shift
    return _held_before(view, shift) if shift and pictures.is_shifted(table, view) else ""


def last_hands_shift(table: Table, view: View) -> Text:
    """A shift on the last roll comes just before the showdown, and so after any move."""
    assert view.seat is not None
    shift, ended = table.seats[view.seat].shift, view.deal - 1 if table.live else view.deal
    if shift is None or shift.deal != ended or view.unit == "chip":
        return ""
    return Sentence(
        "🌀 **A shift ended the hand!** You held {cards}.", cards=seats.brief(shift.held)
    )


def _held_before(view: View, shift: Shift) -> Text:
    if view.unit == "chip":
        return Sentence("🌀 **New hand!** You held {cards}.", cards=seats.brief(shift.held))
    return Sentence("🌀 **Shift!** You held {cards}.", cards=seats.brief(shift.held))


def _turn_title(view: View) -> Text:
    if fee := next((o.cost for o in view.offers if o.verb == "draw" and view.pot is None), 0):
        # Translators: {fee} is the price of a draw, such as "1 chip".
        return Sentence("Your move: stand, or pay {fee}", fee=amount(view.unit, fee))
    if view.phase != "bet":
        # Translators: {task} is such as "draw or stand".
        return Sentence("Your move: {task}", task=view.task)
    if cost := view.offers[0].cost:
        return Sentence("Your move: {amount} to call", amount=cost)
    return Sentence("Your move: check or bet")


def state_of_play(
    table: Table, view: View, *, with_seats: bool = True, terse: bool = False
) -> list[Text]:
    assert view.seat is not None
    me, present = view.seats[view.seat], pictures.present(table, view)
    rivals = [n for n in present if n > view.seat] + [n for n in present if n < view.seat]
    mine: Text = Sentence("You have **{amount}**", amount=seats.holdings(view, me))
    mine = joined(" ", [seats.CROWN * table.seats[view.seat].crowned, mine])
    tags = me._replace(status=me.status - {"standing"}, bet=0, locked=0, open_tokens=()).tags
    when, effects = map(unbroken, (view.title, view.stage)), seats.effects(view, terse=terse)
    key = seats.TOKEN_MARK if terse and me.tokens else ""  # It explains the rivals' lines.
    return [
        cards_line(view.hand) if view.hand else "",
        dotted(*when, *(effects if terse else ()), *seats.middle(view)),
        joined("\xa0", [dotted(*map(unbroken, (mine, *tags))), key]),
        *(() if terse else effects),
        *(seats.seat_line(table, view, number, terse=terse) for number in rivals if with_seats),
    ]


def cards_line(hand: Hand) -> Text:
    cards = [unbroken(strong(card.words)) for card in hand.cards]
    if hand.fresh is not None:
        cards[hand.fresh] = unbroken(Sentence("{card} (new)", card=cards[hand.fresh]))
    if hand.kept:
        cards[: hand.kept] = [laid_out("{} ({})", joined(", ", cards[: hand.kept]), hand.marks[0])]
    return dotted(*cards, arranged(_unbroken_if_short, capitalised(hand.worth)))


def _unbroken_if_short(text: str) -> str:
    return text.replace(" ", "\xa0") if len(text) < 24 else text
