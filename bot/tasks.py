"""Background work that is started on demand and stopped together."""

import asyncio
import logging
import weakref
from collections.abc import Callable, Coroutine
from functools import partial
from types import MethodType
from typing import Any

log = logging.getLogger(__name__)

Work = Coroutine[Any, Any, object]


class Tasks:
    """The clock, and everything that runs by it. Tests bring their own `now`."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self._running: set[asyncio.Task[object]] = set()
        self._stopped = False

    def start(self, work: Work) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)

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


class Alarm:
    """One timer that can be moved. It keeps its owner alive only while it is set."""

    __slots__ = ("_method", "_owner", "_tasks", "_timer")

    def __init__(self, tasks: Tasks, method: Callable[[], Work]) -> None:
        assert isinstance(method, MethodType)
        self._tasks = tasks
        self._owner = weakref.ref(method.__self__)
        self._method: Callable[[object], Work] = method.__func__
        self._timer: asyncio.Handle | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, when: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if when is not None:
            ring = partial(self._ring, self._owner())
            self._timer = self._tasks.later(when - self._tasks.now(), ring)

    def _ring(self, owner: object) -> Work:
        self._timer = None
        return self._method(owner)
