"""Forgetting a user. Events name only seats, so the story of a match survives them."""

from dataclasses import replace

from bot.store import retention
from bot.store.database import Database
from bot.tables import hosting, records
from bot.tables.registry import Registry
from bot.tables.table import Draft, Table

FORGOTTEN = "A stranger"


async def forget(database: Database, tables: Registry, user_id: int) -> None:
    # Or two users of one table could each save a record that still names the other.
    async with tables.rewriting:
        for session in tables:
            if user_id in session.table.members:
                await session.change(_leave_no_trace, user_id)
        rewritten = {}
        for table_id, record in (await retention.tables_naming(database, user_id)).items():
            rewritten[table_id] = records.rewrite(record, lambda table: _erase(table, user_id))
        await retention.delete_user(database, user_id, rewritten)


def _leave_no_trace(draft: Draft, user_id: int) -> None:
    seat = draft.table.seat_of(user_id)
    if draft.table.live and seat is not None:
        hosting.vacate(draft, seat)
    _erase(draft.table, user_id)


def _erase(table: Table, user_id: int) -> None:
    for seat in table.seats:
        if seat.user_id == user_id:
            seat.user_id, seat.name, seat.left = None, FORGOTTEN, True
    table.barred = tuple(other for other in table.barred if other != user_id)
    if table.booking:
        invited = tuple(other for other in table.booking.invited if other != user_id)
        table.booking = replace(table.booking, invited=invited)
    if table.host_id == user_id:
        table.host_id = 0
