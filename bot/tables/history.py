"""A finished match as one person may read it."""

import asyncio
from dataclasses import dataclass

from bot.store import tables as store
from bot.store.database import Database
from bot.tables import records
from bot.tables.refusal import Refusal
from bot.tables.registry import Registry
from bot.tables.table import Table
from sabacc import Event

MOST_OFFERED = 25


@dataclass(frozen=True, slots=True)
class Reader:
    user_id: int
    guild_id: int
    channel_id: int

    def may_read(self, table: Table) -> bool:
        """What was public in one channel is not public in the whole server."""
        there = table.channel_id == self.channel_id
        sat = any(seat.user_id == self.user_id for seat in table.seats)
        return table.guild_id == self.guild_id and (there or sat)


async def recent(database: Database, reader: Reader) -> list[Table]:
    """Newest first, and without their games."""
    found = await store.played(
        database, reader.guild_id, reader.channel_id, reader.user_id, MOST_OFFERED
    )
    tables = filter(None, map(records.outline, found))
    return [table for table in tables if reader.may_read(table) and not _moved(table)]


async def story(
    database: Database, tables: Registry, reader: Reader, table_id: str | None
) -> tuple[Table, list[list[Event]]]:
    """The table, and its events deal by deal. With no id, the latest."""
    if table_id is None:
        latest = await recent(database, reader)
        if not latest:
            raise Refusal("No match has finished in this channel, and you have played none here.")
        table_id = latest[0].id
    table = await tables.recall(table_id)
    if table is None or table.live or table.game is None or not reader.may_read(table):
        raise Refusal("I have no such finished match. Pick one from the list as you type.")
    parts = (*table.booking.earlier, table_id) if table.booking else (table_id,)
    rows = [row for part in parts for row in await store.events_of(database, part)]
    events = await asyncio.to_thread(records.events_from, rows)  # An evening can be long.
    return table, _by_deal([e for n, e in events if _saw(table, reader.user_id, n, e)])


def _moved(table: Table) -> bool:
    return table.booking is not None and table.reason == "gone"


def _saw(table: Table, user_id: int, number: int, event: Event) -> bool:
    if event.to is None:
        return True
    seat = table.seats[event.to]
    return seat.user_id == user_id and (seat.handed_over is None or number <= seat.handed_over)


def _by_deal(events: list[Event]) -> list[list[Event]]:
    deals: list[list[Event]] = [[]]
    dealt = False  # What comes before the first deal goes with it.
    for event in events:
        if event.kind == "deal" and dealt:
            deals.append([])
        dealt = dealt or event.kind == "deal"
        deals[-1].append(event)
    return deals
