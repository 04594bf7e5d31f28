"""The saved record of which messages show each table."""

import logging
from dataclasses import dataclass, field

from bot.chat.live_message import Placement
from bot.screens.screen import digest
from bot.session import News
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tables import queries
from bot.tables.stored import events_from
from bot.tables.table import Table
from bot.tasks import Tasks, Timer
from sabacc.saves.format import Format, Record
from sabacc.sentences import ENGLISH

log = logging.getLogger(__name__)

FLUSH_AFTER = 30
LOOK_BACK = 300  # events, which is more than a hand has


@dataclass(slots=True)
class SentHand:
    """What a seat's message shows. Only a DM's is saved."""

    deal: int = -1
    shows: str = ""  # a digest
    message_id: int | None = None
    occasion: str = ""  # the key of what its player was last notified of
    litter: int | None = None  # the id of the one before, to be deleted
    missed: str = ""  # an occasion that it could not tell its player of


@dataclass(slots=True)
class MessageRecord(Placement):
    posted: int = 0  # the last event that has been posted
    reminder_id: int | None = None
    reminded: list[tuple[int, int, int]] = field(default_factory=list)  # seat, prompt, how often
    dms: dict[int, SentHand] = field(default_factory=dict)  # by seat
    standings_at: float = 0  # when they may follow the last showdown
    unsure_since: float = 0  # after a crash: from when a message may be missing from this


def _from_format_1(record: Record) -> None:
    record["dms"] = record.pop("letters")
    for sent in record["dms"].values():
        sent.update(occasion="", litter=None)
    record["reminded"] = [[*reminded, 1] for reminded in record["reminded"]]


def _from_format_2(record: Record) -> None:
    """A hand was stored in English words. With their digest, its DM still counts as current."""
    record.update(standings_at=0, unsure_since=0)
    for sent in record["dms"].values():
        sent.update(shows=digest(sent["shows"], ENGLISH), missed=sent["occasion"])


FORMAT = Format("record of messages", MessageRecord, [_from_format_1, _from_format_2])


class MessageRecords:
    """New messages are saved at once. Edits can wait: after a crash they are only made again."""

    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        self._unsaved: dict[str, MessageRecord] = {}
        self._timer = Timer(tasks, self.flush)

    async def read(self, table: Table, saved: str | None) -> tuple[MessageRecord, News]:
        """A table's record, and what it has yet to post."""
        try:
            record = FORMAT.loads(saved) if saved else MessageRecord()
            if record.shown == table.version:
                return record, ()
            return record, events_from(
                await queries.posts_after(self._database, table.id, record.posted)
            )
        except ValueError as error:
            log.warning("Table %s is shown afresh. %s", table.id, error)
            return MessageRecord(posted=table.events), ()

    async def recent_posts(self, table: Table) -> News:
        """The posts that a player in a DM may not have seen."""
        if not table.game or not (table.policy.in_dm or table.slow):
            return ()
        seen = min((seat.seen for seat in table.seats if seat.human), default=table.events)
        rows = await queries.posts_after(
            self._database, table.id, max(seen, table.events - LOOK_BACK)
        )
        try:
            return events_from(rows)
        except ValueError:
            return ()

    def save_soon(self, table_id: str, messages: MessageRecord) -> None:
        self._unsaved[table_id] = messages
        if not self._timer.is_set:
            self._timer.set(self._tasks.now() + FLUSH_AFTER)

    async def save(self, table_id: str, messages: MessageRecord) -> None:
        self._unsaved.pop(table_id, None)
        await self._write({table_id: messages})

    async def flush(self) -> None:
        self._timer.set(None)
        unsaved, self._unsaved = self._unsaved, {}
        if unsaved:
            await self._write(unsaved)

    async def _write(self, batch: dict[str, MessageRecord]) -> None:
        records = {key: FORMAT.dumps(value) for key, value in batch.items()}
        try:
            await queries.save_message_ids(self._database, records)
        except StoreError as error:
            log.warning("Could not save where %d tables are shown: %s", len(batch), error)
            for table_id, messages in batch.items():
                self.save_soon(table_id, messages)
