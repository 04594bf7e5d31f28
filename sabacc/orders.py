"""Moves in advance: a seat's private orders, which answer for it when its turn comes."""

from typing import Literal

from sabacc.events import Event

Order = Literal["stand", "check", "check-fold"]
Orders = dict[int, tuple[Order, ...]]  # by seat, for the seats that have any

CHECKS: tuple[Order, ...] = ("check", "check-fold")  # A seat can have only one of these.


def withdraw(orders: Orders, seat: int, withdrawn: tuple[Order, ...]) -> None:
    if kept := tuple(order for order in orders.pop(seat, ()) if order not in withdrawn):
        orders[seat] = kept


def lapse(orders: Orders, event: Event) -> None:
    """An order holds only for the cards that it was given on, and a check only until a bet."""
    if event.seat is None:
        return
    if event.kind in ("dealt", "draw", "take", "fold", "junk", "leave"):
        orders.pop(event.seat, None)
    if event.kind in ("call", "bet", "raise"):
        withdraw(orders, event.seat, CHECKS)
    if event.kind in ("bet", "raise"):
        for seat in list(orders):
            withdraw(orders, seat, ("check",))
