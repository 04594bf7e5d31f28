"""Offers as buttons, menus and forms."""

from collections.abc import Sequence

from bot.render import ids
from bot.render.screen import Button, Form, Item, Menu, Row, Style, in_rows
from bot.render.text import plain
from bot.tables.table import Table
from bot.tables.typed import ready_moves
from sabacc import Offer
from sabacc.view import with_names

_STYLES: dict[str, Style] = {"draw": "primary", "bet": "primary", "fold": "danger"}


def _id(action: str, table: Table, seat: int, offer: Offer, *more: object) -> str:
    return ids.make(action, table.id, seat, table.seats[seat].prompt, offer.key, *more)


def _button(table: Table, seat: int, offer: Offer) -> Button:
    action = "move" if offer.plain else "open"
    style = _STYLES.get(offer.verb, "secondary")
    label = f"{offer.label}…" if offer.pick else offer.label
    return Button(label, _id(action, table, seat, offer), style)


def public_buttons(table: Table, seat: int, offers: Sequence[Offer]) -> list[Button]:
    """For the table. Whatever needs a further choice opens the player's panel."""
    return [_button(table, seat, offer) for offer in offers if offer.public]


def private_rows(table: Table, seat: int, offers: Sequence[Offer]) -> tuple[Row, ...]:
    simple = [offer for offer in offers if offer.plain]
    rows: list[Row] = []
    for public in (True, False):
        rows += in_rows([_button(table, seat, o) for o in simple if o.public is public])
    for offer in offers:
        if offer.amount:
            sizes = [
                Button(label, _id("move", table, seat, offer, move.amount))
                for label, move in ready_moves(offer)
            ]
            if offer.amount.least < offer.amount.most:
                sizes.append(Button("Other amount", _id("amount", table, seat, offer)))
            rows += in_rows(sizes)
        elif pick := offer.pick:
            names = [plain(name) for name in table.names]
            items = tuple(Item(c.key, with_names(c.label, names), c.preview) for c in pick.choices)
            menu_id = _id("move", table, seat, offer)
            rows.append(Menu(menu_id, offer.label, items, pick.least, pick.most))
    return tuple(rows)


def amount_form(table: Table, seat: int, offer: Offer) -> Form:
    assert offer.amount is not None
    span = f"{offer.preview} ({offer.amount.least:,} to {offer.amount.most:,})"
    return Form(_id("typed", table, seat, offer), offer.label, span, "A number, or: all in")
