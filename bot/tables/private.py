"""One player against droids, in a DM. No clock hurries them."""

import math

from bot.common.refusal import Refusal
from bot.tables import hosting, turns
from bot.tables.draft import Draft
from bot.tables.table import PRIVATE_LIFE, Table, User

USUAL_DROIDS = 2
PLAYER = 0  # their seat
IDLE_RULES = ("turn_seconds", "stand_in")  # with no clock, and nobody else to play on


def next_hand(draft: Draft, user: User, deal: int) -> None:
    """A showdown stays until its player has read it. A doubled click skips nothing."""
    table = draft.table
    table.require_dealt()
    table.require_seat(user)
    if table.private and table.resumes_at and table.match.view().deal == deal:
        table.resumes_at = None
        turns.go_on(draft)


def make_way(draft: Draft) -> None:
    """Close a lobby for a new one, or refuse."""
    if draft.table.live and draft.table.game:
        raise Refusal(
            "You have a match under way here, and `/sabacc table` shows it. "
            "To start another, first press **End match** under its **More…**."
        )
    hosting.close(draft, "host")


def gives_up_at(table: Table) -> float | None:
    """When a match stops waiting for its player, to move or to ask for the next hand."""
    return table.resumes_at or table.seats[PLAYER].deadline


def is_deserted(table: Table, now: float) -> bool:
    return (gives_up_at(table) or math.inf) <= now


def last_played(table: Table) -> float:
    if table.phase != "playing":
        return table.since
    return (gives_up_at(table) or math.inf) - PRIVATE_LIFE
