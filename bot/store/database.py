"""The SQLite file: opening it, migrating it, and taking turns at it."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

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


def require_readable(path: Path, version: int, tables: int) -> None:
    if version > len(migrations()):
        raise StoreError(f"A newer version of sabacc-bot wrote {path}. Upgrade, to use it.")
    if tables and not version:
        raise StoreError(f"{path} is another program's database. Change SABACC_DATABASE.")


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.failing = False  # whether the last write failed
        self._connection: aiosqlite.Connection | None = None
        self._claim: BaseFileLock | None = None
        # One connection serves every table. Without this lock, one writer's commit would
        # also commit another's half-done work, and a reader would see it.
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        try:
            self._lay_claim()
            self._connection = await aiosqlite.connect(
                self.path, isolation_level="IMMEDIATE", timeout=LOCK_PATIENCE
            )
            await self._migrate(self._connection)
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
        async with self._turn:
            connection, self._connection = self._connection, None
            if connection:
                with suppress(sqlite3.Error):  # So that the one file holds everything.
                    await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                await connection.close()
            if self._claim:
                self._claim.release()
                self._claim = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._connected() as connection:
            try:
                yield connection
                await connection.commit()
                self.failing = False
            except BaseException as error:
                self.failing = isinstance(error, sqlite3.OperationalError)
                with suppress(sqlite3.Error):
                    await connection.rollback()
                raise

    async def write(self, sql: str, *values: object) -> None:
        async with self.transaction() as connection:
            await connection.execute(sql, values)

    async def read(self, sql: str, *values: object) -> list[Any]:
        async with self._connected() as connection:
            return list(await connection.execute_fetchall(sql, values))

    async def recall(self, key: str) -> str | None:
        rows = await self.read("SELECT value FROM meta WHERE key = ?", key)
        return str(rows[0][0]) if rows else None

    async def remember(self, key: str, value: str) -> None:
        await self.write("REPLACE INTO meta VALUES (?, ?)", key, value)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            if self._connection is None:
                raise StoreError("the database is closed")
            try:
                yield self._connection
            except sqlite3.Error as error:
                raise StoreError(str(error)) from error

    async def _migrate(self, connection: aiosqlite.Connection) -> None:
        [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
        [(tables,)] = await connection.execute_fetchall("SELECT count(*) FROM sqlite_master")
        require_readable(self.path, version, tables)
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            "PRAGMA secure_delete = ON;"
        )
        for number, script in enumerate(migrations()[version:], version + 1):
            await connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
            )
