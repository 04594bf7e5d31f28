"""Forgetting a user. Events name only seats, so the story of a match survives them."""

from collections.abc import Callable
from functools import partial

from bot.store.database import Database
from bot.tables import hosting, leaving, queries, stored
from bot.tables.draft import Draft
from bot.tables.registry import Registry


async def forget(database: Database, tables: Registry, user_id: int) -> int:
    """Returns how many tables keep the user's id until they end."""
    kept = 0
    for session in tables:
        if user_id in session.table.members:
            await session.change(_remove_user, user_id)
        kept += user_id in session.table.forgetting
    await queries.delete_those_in_dms(database, user_id)
    await rewrite_old_tables(database, tables, user_id, partial(_without, user_id), erases=True)
    return kept


async def rewrite_old_tables(
    database: Database,
    tables: Registry,
    user_id: int,
    rewrite: Callable[[str], str | None],
    *,
    erases: bool = False,
) -> None:
    """The records of the user's, a few at a time. `rewrite` gives None to leave one as it is."""
    last = ""
    while True:
        # Without the lock, two users of one table could each save a record that names the other.
        async with tables.rewriting:
            records = await queries.ended_with(database, user_id, last)
            if not records:
                return
            changed = {key: new for key, record in records.items() if (new := rewrite(record))}
            await queries.replace_records(database, changed, user_id if erases else None)
        last = max(records)


def _without(user_id: int, record: str) -> str:
    """A record that cannot be read cannot be edited, so it is emptied."""
    table = stored.outline(record)
    if table is None:
        return "{}"
    table.erase(user_id)
    return stored.TABLE.dumps(table)


def _remove_user(draft: Draft, user_id: int) -> None:
    table = draft.table
    if table.policy.in_dm:  # It is about to be deleted whole, since its channel names its player.
        hosting.close(draft, "empty")
        return
    if table.live and (number := table.seat_of(user_id)) is not None:
        leaving.vacate(draft, number)
    if table.live and table.policy.host_name is not None and table.host_id == user_id:
        leaving.hand_over(draft)
    seats = [seat for seat in table.seats if seat.user_id == user_id]
    # Without their id, they could join again for a fresh stack, or after being removed.
    if table.live and (user_id in table.barred or (seats and table.is_open)):
        table.forgetting = tuple({*table.forgetting, user_id})
        for seat in seats:
            seat.forget_names()
    else:
        table.erase(user_id)
