"""Moves in advance: private orders that are played when their turn comes."""

from bot.common.refusal import Stale
from bot.tables.seat import Order
from bot.tables.table import Table
from sabacc import IllegalMove, Move, View
from sabacc.orders import TakesOrders, set_standing_order, standing_order

_CHECKS: tuple[Order, ...] = ("check", "check-fold")


def on_offer(table: Table, view: View) -> list[Order]:
    """The same all through a hand, so that a waiting panel needs no edits."""
    assert view.seat is not None
    game, shown = table.match, view.seats[view.seat]
    if isinstance(game, TakesOrders):
        return [] if standing_order(game, view.seat) is None else ["stand"]
    found: list[Order] = ["stand"] if game.has_card_turns else []
    found += _CHECKS if view.pot is not None and shown.stack else ()
    return found if shown.in_hand else []


def given(table: Table, seat: int) -> tuple[Order, ...]:
    return ("stand",) if standing_order(table.match, seat) else table.seats[seat].orders


def give(table: Table, seat: int, order: Order, active: bool) -> None:
    if isinstance(table.game, TakesOrders):  # Its rules know which tokens make an order lapse.
        try:
            set_standing_order(table.match, seat, active)
        except IllegalMove as error:
            raise Stale(str(error)) from None
        return
    replaced = _CHECKS if active and order in _CHECKS else (order,)
    kept = tuple(other for other in table.seats[seat].orders if other not in replaced)
    table.seats[seat].orders = (*kept, order) if active else kept


def ordered_move(table: Table, seat: int) -> Move | None:
    """What the seat's orders answer to the question that it is asked now."""
    orders, game = given(table, seat), table.match
    if not orders:
        return None
    if "stand" in orders and game.view(seat).phase == "draw":
        return Move("stand")
    keys = {offer.key for offer in game.offers(seat)}
    if "check" in keys and set(orders) & set(_CHECKS):
        return Move("check")
    return Move("fold") if "fold" in keys and "check-fold" in orders else None
