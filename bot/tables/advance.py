"""Moves in advance, for the screens."""

from bot.tables.table import Table
from sabacc import View
from sabacc.orders import Order


def on_offer(table: Table, view: View) -> tuple[Order, ...]:
    assert view.seat is not None
    return table.match.orders_on_offer(view.seat)


def given(table: Table, seat: int) -> tuple[Order, ...]:
    return table.match.orders(seat)
