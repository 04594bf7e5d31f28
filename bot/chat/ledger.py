"""The saved record of which messages show each table."""

import logging
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from bot.store import tables as store
from bot.store.database import Database, StoreError
from bot.tasks import Alarm, Tasks

log = logging.getLogger(__name__)

FLUSH_AFTER = 30


@dataclass(slots=True)
class Letter:
    """A player's DM for one deal."""

    deal: int
    shows: str
    message_id: int | None = None


@dataclass(slots=True)
class Messages:
    live_id: int | None = None  # the table message
    shown: int = -1  # the version of the table that it shows
    posted: int = 0  # the last event that has been posted
    sent: int = 0  # how many table messages there have been
    litter: list[int] = field(default_factory=list)  # to be deleted
    reminder_id: int | None = None
    reminded: list[tuple[int, int]] = field(default_factory=list)  # seats and their prompts
    letters: dict[int, Letter] = field(default_factory=dict)  # by seat


_MESSAGES = TypeAdapter(Messages)


def messages_from(record: str | None) -> Messages:
    return _MESSAGES.validate_json(record) if record else Messages()


class Ledger:
    """New messages are saved at once. Edits can wait: after a crash they are only made again."""

    def __init__(self, database: Database, tasks: Tasks) -> None:
        self._database = database
        self._tasks = tasks
        self._unsaved: dict[str, Messages] = {}
        self._alarm = Alarm(tasks, self.flush)

    def save_soon(self, table_id: str, messages: Messages) -> None:
        self._unsaved[table_id] = messages
        if not self._alarm.is_set:
            self._alarm.set(self._tasks.now() + FLUSH_AFTER)

    async def save(self, table_id: str, messages: Messages) -> None:
        self._unsaved.pop(table_id, None)
        await self._write({table_id: messages})

    async def flush(self) -> None:
        self._alarm.set(None)
        unsaved, self._unsaved = self._unsaved, {}
        if unsaved:
            await self._write(unsaved)

    async def _write(self, batch: dict[str, Messages]) -> None:
        records = {key: _MESSAGES.dump_json(value).decode() for key, value in batch.items()}
        try:
            await store.save_boards(self._database, records)
        except StoreError as error:
            log.warning("Could not save where %d tables are shown: %s", len(batch), error)
            for table_id, messages in batch.items():
                self.save_soon(table_id, messages)
