"""The SQLite file: opening it, migrating it, and sharing its one connection."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from bot.store import backups, faults
from bot.store.faults import StoreError

log = logging.getLogger(__name__)

LOCK_PATIENCE = 3  # seconds, when another program holds the database
PROBE_BYTES = 256 * 1024
DELETED_TOGETHER = 50
FEWER_TOGETHER = {"tables": 3, "reviews": 3}  # Each takes its events or decisions with it.
SCHEMA = "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"

Writes = dict[str, list[Sequence[object]]]  # statements, each with its rows


def migrations() -> list[str]:
    scripts = (files("bot.store") / "migrations").iterdir()
    return [s.read_text("utf-8") for s in sorted(scripts, key=str) if s.name.endswith(".sql")]


def lock_file(path: Path) -> str:
    return f"{path.resolve()}.lock"


def require_readable(path: Path, version: int, tables: int) -> None:
    """Takes the row that `SCHEMA` selects."""
    if version > len(migrations()):
        raise StoreError(f"A newer version of sabacc-bot wrote {path}. Upgrade, to use it.")
    if tables and not version:
        raise StoreError(f"{path} is another program's database. Change SABACC_DATABASE.")


class Database:
    def __init__(self, path: Path, backups_folder: Path | None = None) -> None:
        self.path = path
        self.backups_folder = backups_folder or backups.usual_folder(path)
        self.trouble = ""  # why it cannot be relied on, and what the operator should do
        self._damaged = False  # A later write that succeeds does not clear this.
        self._connection: aiosqlite.Connection | None = None
        self._lock = asyncio.Lock()  # Without it, a reader would see uncommitted writes.
        self._file_lock: BaseFileLock | None = None
        self._batch: tuple[Writes, asyncio.Task[None]] | None = None  # waiting for the lock

    async def open(self) -> None:
        try:
            self._take_file_lock()
            self._connection = await aiosqlite.connect(
                self.path, timeout=LOCK_PATIENCE, isolation_level="IMMEDIATE"
            )
            await self._migrate(self._connection)
        except (sqlite3.Error, OSError, StoreError) as error:
            await self.close()
            if isinstance(error, StoreError):
                raise
            raise faults.cannot_open(self.path, self.backups_folder, error) from error

    def _take_file_lock(self) -> None:
        """Two bots on one file would each overwrite the other's moves."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # The system drops the lock when a process dies. Within one process it is shared.
        lock = FileLock(lock_file(self.path), is_singleton=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise StoreError(
                f"Another sabacc-bot is using {self.path}. Stop it, or change SABACC_DATABASE."
            ) from None
        self._file_lock = lock
        faults.require_not_lost(self.path, self.backups_folder)
        if not self.path.exists():
            self._create()
        if not self.path.is_file() or not os.access(self.path, os.R_OK | os.W_OK):
            raise PermissionError("it cannot be written")

    def _create(self) -> None:
        """Under another name at first, since an empty file is taken for a lost one."""
        new = self.path.with_name(f"{self.path.name}.new")
        new.touch(mode=0o600)  # It holds every hidden card.
        with closing(sqlite3.connect(new)) as db:
            db.execute("PRAGMA user_version = 0")
        new.replace(self.path.resolve())

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
        if connection:
            with suppress(sqlite3.Error):  # So that the one file holds everything.
                await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            await connection.close()
        if self._file_lock:
            self._file_lock.release()
            self._file_lock = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """Commit all that the block writes, or none of it. Await only its connection meanwhile.

        sqlite3 sends BEGIN with the first INSERT, UPDATE, DELETE or REPLACE, which saves a trip.
        """
        async with self._locked() as db:
            try:
                yield db
                await db.commit()
            except BaseException as error:
                ours = isinstance(error, sqlite3.IntegrityError)  # a bug, and not a disk fault
                if isinstance(error, sqlite3.DatabaseError) and not ours:
                    self.note_fault(error)
                await db.rollback()  # Even if cancelled, it runs before the next caller's work.
                raise

    def note_fault(self, error: Exception) -> None:
        if not self._damaged and (not self.trouble or faults.is_damage(error)):
            self._damaged = faults.is_damage(error)
            mend = faults.advice(self.path, self.backups_folder, error)
            self.trouble = f"The database {self.path} is failing: {error}. {mend}"
            log.warning("%s", self.trouble)

    async def probe(self) -> None:
        """See whether a fault is over. A full disk may still have room for a small write."""
        try:
            faults.require_still_there(self.path)
        except backups.Damaged as error:
            self.note_fault(error)
        if self.trouble and not self._damaged:
            with suppress(StoreError):
                await self.write("REPLACE INTO meta VALUES ('probed', zeroblob(?))", PROBE_BYTES)
                await self.write("DELETE FROM meta WHERE key = 'probed'")
                self.trouble = ""
                log.info("The database can be written again")

    async def delete_in_batches(self, name: str, where: str, *values: object) -> None:
        """A few rows at a time, so that no move waits long for the lock."""
        sql = f"DELETE FROM {name} WHERE rowid IN (SELECT rowid FROM {name} WHERE {where} LIMIT ?)"
        most = FEWER_TOGETHER.get(name, DELETED_TOGETHER)
        while await self.write(sql, *values, most) >= most:
            pass

    async def empty_log(self) -> bool:
        """The write-ahead log keeps what has been deleted. False if a reader still needs it."""
        async with self._locked() as db:
            await db.execute("PRAGMA busy_timeout = 0")  # Or every move would wait for the reader.
            try:
                [(busy, _, _)] = await db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await db.execute(f"PRAGMA busy_timeout = {LOCK_PATIENCE * 1000}")
        return not busy

    async def write(self, sql: str, *values: object) -> int:
        """Returns how many rows it changed."""
        async with self.transaction() as db:
            return (await db.execute(sql, values)).rowcount

    async def write_together(self, writes: Writes) -> None:
        """Commit with all the others that are waiting, so that a queue cannot grow under load.

        They fail together too, so this is for writes that only the disk can refuse.
        """
        if self._batch is None:
            batch: Writes = {}
            self._batch = batch, asyncio.create_task(self._write_batch(batch))
        batch, committed = self._batch
        for sql, rows in writes.items():
            batch.setdefault(sql, []).extend(rows)
        await asyncio.shield(committed)

    async def _write_batch(self, batch: Writes) -> None:
        try:
            async with self.transaction() as db:
                self._batch = None
                for sql, rows in batch.items():
                    await db.executemany(sql, rows)
        finally:
            if self._batch and self._batch[0] is batch:  # The database was closed.
                self._batch = None

    async def read(self, sql: str, *values: object) -> list[Any]:
        async with self._locked() as db:
            return list(await db.execute_fetchall(sql, values))

    async def recall(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM meta WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def remember(self, key: str, value: str) -> None:
        await self.write("REPLACE INTO meta VALUES (?, ?)", key, value)

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            if self._connection is None:
                raise StoreError("the database is closed")
            try:
                yield self._connection
            except sqlite3.Error as error:
                if faults.is_damage(error):
                    self.note_fault(error)
                raise faults.kind_of(error)(str(error)) from error

    async def _migrate(self, db: aiosqlite.Connection) -> None:
        [(version, tables)] = await db.execute_fetchall(SCHEMA)
        require_readable(self.path, version, tables)
        if 0 < version < len(migrations()):
            await asyncio.to_thread(self._back_up, version)
        await db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(migrations()[version:], version + 1):
            await db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version={number}; END")
        # Only now, or a migration that rebuilds a table would cascade to its children.
        await db.execute("PRAGMA foreign_keys = ON")

    def _back_up(self, version: int) -> None:
        try:
            backup = backups.before_migrating(self.path, version)
        except (sqlite3.OperationalError, OSError) as error:
            raise faults.kind_of(error)(
                f"Cannot back up {self.path} before upgrading it: {error}. It is unchanged. "
                "See that its folder can be written and has room for a copy, and start again."
            ) from error
        log.info("Upgrading the database. Its backup, %s, stays %d days", backup, backups.KEEP_DAYS)
