"""Background work that is started on demand and stopped together."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from bot.crowd import Crowd

log = logging.getLogger(__name__)

Work = Coroutine[Any, Any, object]


class Tasks:
    """The clock, and everything that runs by it. Tests bring their own `now`."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.crowd = Crowd(now)
        self._running: set[asyncio.Task[object]] = set()
        self._stopped = False

    def start(self, work: Work) -> asyncio.Task[object] | None:
        if self._stopped:
            work.close()
            return None
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    def later(self, seconds: float, work: Callable[[], Work]) -> asyncio.Handle:
        loop = asyncio.get_running_loop()
        if seconds <= 0:
            return loop.call_soon(lambda: self.start(work()))
        return loop.call_later(seconds, lambda: self.start(work()))

    async def stop(self, patience: float) -> None:
        """Start nothing more, and give what is running a moment to finish."""
        self._stopped = True
        if self._running:
            await asyncio.wait(self._running, timeout=patience)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _done(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)


class Timer:
    """Starts its work at one moment, which can be moved."""

    __slots__ = ("_handle", "_tasks", "_work")

    def __init__(self, tasks: Tasks, work: Callable[[], Work]) -> None:
        self._tasks = tasks
        self._work = work
        self._handle: asyncio.Handle | None = None

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def set(self, when: float | None) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = None
        if when is not None:
            self._handle = self._tasks.later(when - self._tasks.now(), self._fire)

    def _fire(self) -> Work:
        self._handle = None
        return self._work()
