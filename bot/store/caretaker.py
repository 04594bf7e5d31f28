"""Looking after the file while the bot runs: a backup each day, and no deleted data left over."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable

from bot.store import backups, faults
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.store.forgotten import Forgetting, ForgottenUsers
from bot.tasks import Tasks, Timer
from bot.timekeeping import DAY

log = logging.getLogger(__name__)

AFTER_START, AFTER_FAILURE, AFTER_READER = 60, 60 * 60, 30  # seconds
_FORGOT_AT = "forgot at"


class Caretaker:
    def __init__(self, database: Database, tasks: Tasks, knows_date: Callable[[], bool]) -> None:
        self._database = database
        self._tasks = tasks
        self._knows_date = knows_date
        self._forgotten = ForgottenUsers(database.path, database.backups_folder)
        self._lost = False
        self._backup_timer = Timer(tasks, self._back_up)
        self._log_timer = Timer(tasks, self._empty_log)

    def start(self) -> None:
        self._backup_timer.set(self._tasks.now() + AFTER_START)

    @property
    def has_copies(self) -> bool:
        path = self._database.path
        return bool(backups.set_aside(path) or backups.dailies(path, self._database.backups_folder))

    async def note_forgetting(self, user_id: int) -> None:
        """A user has been deleted, and is still in the log and in the copies made so far."""
        latest = Forgetting(self._tasks.now(), user_id)
        if self.has_copies:
            self._forgotten.add(latest)
        await self._note_forgotten_until(latest.at)

    async def forget_again(self, forget: Callable[[int], Awaitable[object]]) -> None:
        """Whoever was forgotten after this database was copied, if it is a restored backup."""
        missed = self._forgotten.since(await self._forgot_at())
        for each in missed:
            await forget(each.user_id)
        if missed:
            await self._note_forgotten_until(max(missed).at)

    async def _forgot_at(self) -> float:
        return float(await self._database.recall(_FORGOT_AT) or 0)

    async def _note_forgotten_until(self, moment: float) -> None:
        await self._database.remember(_FORGOT_AT, str(moment))
        await self._empty_log()

    async def rescue_if_lost(self) -> None:
        """If the file is deleted or emptied, save what can be saved, and refuse further writes."""
        try:
            faults.require_still_there(self._database.path)
        except backups.Damaged as loss:
            if not self._lost:
                self._lost = True
                try:
                    await self._rescue()
                except (sqlite3.Error, OSError, StoreError) as error:
                    log.warning("The deleted database could not be copied: %s", error)
                self._database.note_fault(loss)

    async def _rescue(self) -> None:
        """The open connection can still read a file that has been deleted."""
        path, folder = self._database.path, self._database.backups_folder
        target = folder / backups.dated(path, self._tasks.now(), "daily-")
        unchecked = target.with_suffix(".part")
        try:
            async with self._database.transaction() as db:
                try:
                    if path.exists():
                        return
                    folder.mkdir(0o700, parents=True, exist_ok=True)
                    unchecked.touch(mode=0o600)
                    await db.execute("VACUUM INTO ?", (str(unchecked),))
                finally:
                    await db.execute("PRAGMA query_only = ON")
            await asyncio.to_thread(backups.copy, unchecked, target)
        finally:
            unchecked.unlink(missing_ok=True)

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
        await self.rescue_if_lost()
        if self._lost:
            return
        try:
            last = max(
                (at for at in backups.dailies(path, folder).values() if at <= now), default=0
            )
            if now - last >= DAY - 1:
                made = await asyncio.to_thread(backups.make_daily, path, folder, now)
                log.info("Backed up the database to %s", made)
                last = now
            self._backup_timer.set(last + DAY)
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
        try:  # Even with no new copy, since a forgotten user was told when the old ones go.
            forgot_at = await self._forgot_at()
            await asyncio.to_thread(backups.delete_expired, path, folder, now, forgot_at)
            self._forgotten.drop_until(backups.oldest(path, folder))
        except (OSError, StoreError) as error:
            log.warning("Old copies of the database could not be deleted: %s", error)
