"""The SQLite file: opening it, migrating it, and taking turns at it."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

LOCK_PATIENCE = 3  # seconds, when another program holds the database


class StoreError(Exception):
    """The database could not be read or written. Nothing was changed."""


def migrations() -> list[str]:
    scripts = (files("bot.store") / "migrations").iterdir()
    return [s.read_text("utf-8") for s in sorted(scripts, key=str) if s.name.endswith(".sql")]


def cannot_open(path: Path, error: Exception) -> StoreError:
    if "malformed" in str(error) or "not a database" in str(error):
        fix = "Restore a backup over it, or move it away to start afresh."
    elif "locked" in str(error):
        fix = "Close whatever else has it open."
    else:
        fix = "Check the disk's space and the folder's permissions, or change SABACC_DATABASE."
    return StoreError(f"Cannot open the database {path}: {error}. {fix}")


def require_readable(path: Path, db: sqlite3.Connection) -> int:
    """Returns how many migrations it has had."""
    [(version,)] = db.execute("PRAGMA user_version")
    [(tables,)] = db.execute("SELECT count(*) FROM sqlite_master")
    if version > len(migrations()):
        raise StoreError(f"A newer version of sabacc-bot wrote {path}. Upgrade, to use it.")
    if tables and not version:
        raise StoreError(f"{path} is another program's database. Change SABACC_DATABASE.")
    return int(version)


class _Connection(aiosqlite.Connection):
    async def run(self, work: Work[T]) -> T:
        """Do it all in one trip to the connection's thread, after whatever was asked for earlier.

        So transactions cannot interleave, and none waits on a busy event loop between statements.
        """
        wanted = True
        try:
            result: T = await self._execute(lambda: work(self._conn) if wanted else None)  # type: ignore[no-untyped-call]
        finally:
            wanted = False  # At shutdown, cancelled work must not hold up the queue.
        return result


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.failing = False  # whether the last write failed
        self._connection: _Connection | None = None
        self._claim: BaseFileLock | None = None

    async def open(self) -> None:
        try:
            self._lay_claim()
            connect = partial(
                sqlite3.connect, self.path, timeout=LOCK_PATIENCE, isolation_level=None
            )
            await (connection := _Connection(connect, iter_chunk_size=64))
            self._connection = connection
            await connection.run(self._migrate)
        except (sqlite3.Error, OSError, StoreError) as error:
            await self.close()
            if isinstance(error, StoreError):
                raise
            raise cannot_open(self.path, error) from error

    def _lay_claim(self) -> None:
        """Two bots on one file would each overwrite the other's moves."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # The system drops the lock when a process dies. Within one process it is shared.
        claim = FileLock(f"{self.path.resolve()}.lock", is_singleton=True)
        try:
            claim.acquire(blocking=False)
        except Timeout:
            raise StoreError(
                f"Another sabacc-bot is using {self.path}. Stop it, or change SABACC_DATABASE."
            ) from None
        self._claim = claim
        if not self.path.exists():
            self.path.touch(mode=0o600)  # It holds every hidden card.
        if not self.path.is_file() or not os.access(self.path, os.R_OK | os.W_OK):
            raise PermissionError("it cannot be written")

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(sqlite3.Error):  # So that the one file holds everything.
                await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            await connection.close()
        if self._claim:
            self._claim.release()
            self._claim = None

    async def transact(self, work: Work[T]) -> T:
        """Commit all that `work` does, or none of it. It runs in the database's thread."""

        def whole(db: sqlite3.Connection) -> T:
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    result = work(db)
            except Exception as error:
                ours = isinstance(error, sqlite3.IntegrityError)  # and no fault of the disk's
                self.failing = isinstance(error, sqlite3.DatabaseError) and not ours
                raise
            self.failing = False
            return result

        return await self._run(whole)

    async def write(self, sql: str, *values: object) -> int:
        """Returns how many rows it changed."""
        return await self.transact(lambda db: db.execute(sql, values).rowcount)

    async def write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        await self.transact(lambda db: db.executemany(sql, rows).close())

    async def read(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda db: db.execute(sql, values).fetchall())

    async def recall(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM meta WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def remember(self, key: str, value: str) -> None:
        await self.write("REPLACE INTO meta VALUES (?, ?)", key, value)

    async def _run(self, work: Work[T]) -> T:
        if self._connection is None:
            raise StoreError("the database is closed")
        try:
            return await self._connection.run(work)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    def _migrate(self, db: sqlite3.Connection) -> None:
        version = require_readable(self.path, db)
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(migrations()[version:], version + 1):
            db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;")
        # Only now, or a migration that rebuilds a table would delete all that hangs from it.
        db.execute("PRAGMA foreign_keys = ON")
