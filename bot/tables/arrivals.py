"""Who has joined a slow table's lobby, whose host is probably not watching it."""

from bot.tables.draft import Draft
from bot.tables.table import Table

MOST_ANNOUNCED = 20  # people at one table, each of them once


def note(table: Table, user_id: int) -> None:
    known = table.host_id, *table.newcomers, *table.announced
    if table.slow and not table.policy.starts_itself and user_id not in known:
        table.newcomers += (user_id,)


def unannounced(table: Table) -> list[int]:
    """The seats of the newcomers who are still here."""
    if table.phase != "lobby" or len(table.announced) >= MOST_ANNOUNCED:
        return []
    seats = (table.seat_of(user) for user in table.newcomers if user != table.host_id)
    return [seat for seat in seats if seat is not None]


def mark_announced(draft: Draft, users: tuple[int, ...]) -> None:
    table = draft.table
    # Somebody may have been forgotten since they were named.
    table.announced += tuple(user if user in table.newcomers else 0 for user in users)
    table.newcomers = tuple(user for user in table.newcomers if user not in users)
