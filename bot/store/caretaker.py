"""Looking after the file while the bot runs: a backup each day, and no deleted data left over."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable

from bot.store import backups, faults
from bot.store.backups import DAY
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tasks import Tasks, Timer

log = logging.getLogger(__name__)

AFTER_START, AFTER_FAILURE, AFTER_READER = 60, 60 * 60, 30  # seconds
_FORGOT_AT = "forgot at"


class Caretaker:
    def __init__(self, database: Database, tasks: Tasks, knows_date: Callable[[], bool]) -> None:
        self._database = database
        self._tasks = tasks
        self._knows_date = knows_date
        self._backup_timer = Timer(tasks, self._back_up)
        self._log_timer = Timer(tasks, self._empty_log)

    def start(self) -> None:
        self._backup_timer.set(self._tasks.now() + AFTER_START)

    @property
    def has_copies(self) -> bool:
        path = self._database.path
        return bool(backups.set_aside(path) or backups.dailies(path, self._database.backups_folder))

    async def note_forgetting(self) -> None:
        """A user has been deleted, and is still in the log and in the copies made so far."""
        await self._database.remember(_FORGOT_AT, str(self._tasks.now()))
        await self._empty_log()

    async def _empty_log(self) -> None:
        try:
            emptied = await self._database.empty_log()
        except StoreError:
            emptied = False
        if not emptied:
            self._log_timer.set(self._tasks.now() + AFTER_READER)

    async def _back_up(self) -> None:
        if not self._knows_date():
            self.start()
            return
        path, folder, now = self._database.path, self._database.backups_folder, self._tasks.now()
        self._backup_timer.set(now + AFTER_FAILURE)
        try:
            faults.require_still_there(path)
            last = max(
                (at for at in backups.dailies(path, folder).values() if at <= now), default=0
            )
            if now - last >= DAY - 1:
                made = await asyncio.to_thread(backups.make_daily, path, folder, now)
                log.info("Backed up the database to %s", made)
                last = now
            self._backup_timer.set(last + DAY)
            forgot_at = float(await self._database.recall(_FORGOT_AT) or 0)
            backups.delete_expired(path, folder, now, forgot_at)
        except (sqlite3.Error, OSError, StoreError) as error:
            if faults.is_damage(error):
                self._database.note_fault(error)
                return
            log.warning(
                "No backup could be made in %s: %s. The older ones are kept. Free some space "
                "there, or name another folder with SABACC_BACKUPS. Trying again in an hour",
                folder,
                error,
            )
