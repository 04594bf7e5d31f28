"""Timing each hold of the event loop and of the database, in CPU time. Linux only."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import Context
from unittest import mock

import aiosqlite

from bot.store.database import Database

Holds = dict[str, dict[str, float]]  # by job and by what it held, the longest in seconds


class Stopwatch:
    def __init__(self) -> None:
        self.holds: Holds = {}
        self.players = Context()  # What runs in this is the benchmark's work, and not the bot's.

    @contextmanager
    def timing(self, job: str) -> Iterator[None]:
        longest = self.holds.setdefault(job, {"loop": 0, "database": 0})
        run, locked = asyncio.Handle._run, Database._locked

        def timed_callback(handle: asyncio.Handle) -> None:
            began = time.process_time()  # of every thread, since another may hold the GIL
            run(handle)
            if handle._context is not self.players:
                longest["loop"] = max(longest["loop"], time.process_time() - began)

        @asynccontextmanager
        async def timed_lock(database: Database) -> AsyncIterator[aiosqlite.Connection]:
            async with locked(database) as db:
                clock = time.pthread_getcpuclockid(db._thread.ident)
                began = time.clock_gettime(clock)
                yield db
                longest["database"] = max(longest["database"], time.clock_gettime(clock) - began)

        with (
            mock.patch.object(asyncio.Handle, "_run", timed_callback),
            mock.patch.object(Database, "_locked", timed_lock),
        ):
            yield
