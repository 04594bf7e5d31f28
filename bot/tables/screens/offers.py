"""Offers as buttons, menus and forms.

A move that gives up the hand is always the third button of the last row, and no harmless button
ever stands there, so that a tap meant for the last screen cannot cost a hand.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.common.names import told_apart
from bot.screens import ids
from bot.screens.screen import Button, Item, Menu, Question, Row, Style, in_rows
from bot.screens.text import plain
from bot.tables.table import Table
from sabacc import Move, Offer
from sabacc.words import with_names

_STYLES: dict[str, Style] = {"draw": "primary", "bet": "primary", "fold": "danger"}
_LONGEST_TARGET = 24  # An item holds 100 characters, and an emoji may count as two.


def offer_id(action: str, table: Table, seat: int, offer: Offer, *more: object) -> str:
    return ids.make(action, table.id, seat, table.seats[seat].prompt, offer.key, *more)


def _button(table: Table, seat: int, offer: Offer) -> Button:
    if offer.verb == "bet" and offer.plain and offer.all_in:
        return Button(f"{offer.label}…", offer_id("all-in", table, seat, offer), "primary")
    label = offer.label if offer.plain else f"{offer.label}…"
    style = _STYLES.get(offer.verb, "secondary")
    return Button(label, offer_id("move" if offer.plain else "open", table, seat, offer), style)


def _with_outcome(table: Table, seat: int, offer: Offer) -> Button:
    """For the panel alone, since an outcome gives the hand away."""
    button = _button(table, seat, offer)
    return replace(button, label=f"{button.label} → {offer.outcome}") if offer.outcome else button


def giving_up(table: Table, seat: int, offers: Sequence[Offer]) -> list[Button]:
    """Folding or junking. There is no button to fold where a check is free."""
    free = any(offer.key == "check" for offer in offers)
    return [_button(table, seat, offer) for offer in offers if offer.verb == "fold" and not free]


def public_rows(table: Table, seat: int, offers: Sequence[Offer]) -> tuple[Row, ...]:
    """For the table. Whatever needs a further choice opens the player's panel."""
    shown = [offer for offer in offers if offer.public and offer.verb != "fold" and not offer.token]
    takes = [_button(table, seat, offer) for offer in shown if is_one_of_two_takes(offer)]
    rest = [_button(table, seat, offer) for offer in shown if not is_one_of_two_takes(offer)]
    return *in_rows(takes), *in_rows(rest)


def token_button(table: Table, seat: int, offers: Sequence[Offer]) -> list[Button]:
    """For the table, in the games where everyone knows a player's tokens."""
    tokens = [offer for offer in offers if offer.public and offer.token]
    return [Button("Ability…", offer_id("open", table, seat, offer)) for offer in tokens[:1]]


def is_one_of_two_takes(offer: Offer) -> bool:
    """With two decks, their discards get a row to themselves."""
    return offer.verb == "draw" and offer.card is not None and offer.side is not None


def private_rows(table: Table, seat: int, offers: Sequence[Offer]) -> tuple[Row, ...]:
    buttons: list[Button] = []
    takes: list[Button] = []
    menus: list[Menu] = []
    for offer in offers:
        if offer.amount:
            sizes = bet_sizes(table, seat, offer)
            buttons += sizes[:1] + sizes[1:][-1:] or [all_in_button(table, seat, offer)]
        elif offer.token or offer.verb == "fold":
            continue
        elif pick := offer.pick:
            items = tuple(Item(c.key, c.label, c.preview) for c in pick.choices)
            menu_id = offer_id("move", table, seat, offer)
            menus.append(Menu(menu_id, f"{offer.label}…", items, pick.least, pick.most))
        else:
            row = takes if is_one_of_two_takes(offer) else buttons
            row.append(_with_outcome(table, seat, offer))
    return *in_rows(takes), *in_rows(buttons), *menus, *_token_menu(table, seat, offers)


def bet_sizes(table: Table, seat: int, offer: Offer) -> list[Button]:
    assert offer.amount is not None
    return [
        Button(f"{offer.amount_label} {size:,}", offer_id("move", table, seat, offer, size))
        for size in offer.amount.usual
    ]


def all_in_button(table: Table, seat: int, offer: Offer) -> Button:
    return Button("All in…", offer_id("all-in", table, seat, offer))


def _token_menu(table: Table, seat: int, offers: Sequence[Offer]) -> list[Menu]:
    """One menu for them all, with an item for each token and target."""
    names, items = [plain(name) for name in told_apart(tuple(table.names), _LONGEST_TARGET)], []
    for offer in (offer for offer in offers if offer.token):
        if offer.pick is None:
            items.append(Item(offer.key, offer.label, offer.preview))
        for choice in offer.pick.choices if offer.pick else ():
            label = f"{offer.label} {with_names(choice.label, names)} ({choice.preview})"
            items.append(Item(f"{offer.key} {choice.key}", label, offer.preview))
    menu_id = ids.make("token", table.id, seat, table.seats[seat].prompt)
    return [Menu(menu_id, table.rules.kind.wording.token_prompt, tuple(items))] if items else []


def read_token_item(value: str) -> Move:
    key, *picks = value.split(" ")
    return Move(key, tuple(picks))


def amount_form(table: Table, seat: int, offer: Offer) -> Question:
    assert offer.amount is not None
    span = f"{offer.amount_label} ({offer.amount.least:,} to {offer.amount.most:,})"
    return Question(
        offer_id("typed", table, seat, offer), offer.label, span, "A number, or: all in"
    )
