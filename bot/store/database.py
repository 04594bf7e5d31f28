"""The SQLite file: opening it, migrating it, and taking turns at it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite


class StoreError(Exception):
    """The database could not be read or written. Nothing was changed."""


def migrations() -> list[str]:
    scripts = (files("bot.store") / "migrations").iterdir()
    return [s.read_text("utf-8") for s in sorted(scripts, key=str) if s.name.endswith(".sql")]


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: aiosqlite.Connection | None = None
        # One connection serves every table. Without this lock, one writer's commit would
        # also commit another's half-done work, and a reader would see it.
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = await aiosqlite.connect(self.path, isolation_level="IMMEDIATE")
            await self._migrate(self._connection)
        except (sqlite3.Error, OSError, StoreError) as error:
            await self.close()
            raise StoreError(f"Cannot open the database {self.path}: {error}") from error

    async def close(self) -> None:
        async with self._turn:
            connection, self._connection = self._connection, None
            if connection:
                await connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._connected() as connection:
            try:
                yield connection
                await connection.commit()
            except BaseException:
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

    @staticmethod
    async def _migrate(connection: aiosqlite.Connection) -> None:
        [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
        scripts = migrations()
        if version > len(scripts):
            raise StoreError("a newer version of sabacc-bot wrote it. Upgrade sabacc-bot.")
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        )
        for number, script in enumerate(scripts[version:], version + 1):
            await connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;"
            )
