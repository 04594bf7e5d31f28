"""Who may have hints. The table shows who does."""

from zlib import crc32

from bot.common.names import User
from bot.common.refusal import Refusal
from bot.tables.draft import Draft
from bot.tables.table import Table


def allowed(table: Table) -> bool:
    rule = table.rules.table.hints
    return rule in ("each", "on") or (rule == "solo" and table.alone)


def needs_consent(table: Table, seat: int) -> bool:
    """Whether a hint would be the first to mark this seat, where not everyone has them."""
    return table.rules.table.hints == "each" and not table.alone and not table.seats[seat].hints


def seed(table: Table, seat: int) -> int:
    """The same all through a turn, so that asking again gives the same hint."""
    return crc32(f"{table.id} {seat} {table.seats[seat].prompt}".encode())


def require_allowed(table: Table) -> None:
    if not allowed(table):
        raise Refusal("Hints are off at this table.")


def turn_on(draft: Draft, user: User) -> None:
    """For the rest of the match, so that nobody can take a look unnoticed."""
    require_allowed(draft.table)
    draft.table.seats[draft.table.require_seat(user)].hints = True
