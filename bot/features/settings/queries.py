"""Settings in the database: one record for each server or user that has changed any."""

import asyncio
import logging
from collections.abc import Callable, ItemsView
from typing import ClassVar, Generic, TypeVar
from weakref import WeakValueDictionary

from bot.store.database import Database
from sabacc.saves.format import Format

log = logging.getLogger(__name__)

T = TypeVar("T")


class SettingsStore(Generic[T]):
    """Kept in memory too, since every message reads them."""

    TABLE: ClassVar[str]  # of an id and a record
    FORMAT: Format[T]
    DEFAULTS: T

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, T] = {}
        self._locks = WeakValueDictionary[int, asyncio.Lock]()  # by owner, while in use

    def __getitem__(self, owner_id: int | None) -> T:
        return self._known.get(owner_id or 0, self.DEFAULTS)

    def __contains__(self, owner_id: int) -> bool:
        return owner_id in self._known

    def items(self) -> ItemsView[int, T]:
        return self._known.items()

    async def load(self) -> None:
        for owner_id, record in await self._database.read(f"SELECT * FROM {self.TABLE}"):
            try:
                self._known[owner_id] = self.FORMAT.loads(record)
            except ValueError:
                owner = f"{self.FORMAT.name.capitalize()} {owner_id}"
                log.warning("%s: its settings cannot be read. Using the defaults", owner)

    async def delete(self, owner_id: int) -> None:
        async with self._lock(owner_id):  # A table's key is its rowid.
            await self._database.write(f"DELETE FROM {self.TABLE} WHERE rowid = ?", owner_id)
            self._known.pop(owner_id, None)

    async def change(self, owner_id: int, edit: Callable[[T], T]) -> T:
        """Returns the settings from before."""
        async with self._lock(owner_id):
            settings = edit(before := self[owner_id])
            sql = f"REPLACE INTO {self.TABLE} VALUES (?, ?)"
            await self._database.write_together({sql: [(owner_id, self.FORMAT.dumps(settings))]})
            self._known[owner_id] = settings
            return before

    def _lock(self, owner_id: int) -> asyncio.Lock:
        return self._locks.setdefault(owner_id, asyncio.Lock())
