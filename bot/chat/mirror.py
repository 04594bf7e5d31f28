"""Keeping something on Discord in step with saved state.

A mirror never queues changes. It compares what is shown with what is saved, so bursts merge
and a failed request is simply tried again.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable

from bot.chat import wire
from bot.store.database import StoreError
from bot.tasks import Alarm, Tasks

log = logging.getLogger(__name__)

# Seconds before each new try. They end, since Discord bans bots for too many refused requests.
RETRIES = (1, 3, 10, 30, 120, 600)
HICCUPS = 2  # failures in a row that are nothing to speak of


class Mirror(ABC):
    def __init__(self, tasks: Tasks, name: str) -> None:
        self.lock = asyncio.Lock()  # One request at a time, so that edits land in order.
        self.on_failing: Callable[[bool], None] = lambda failing: None
        self._failing = False
        self._tasks = tasks
        self._name = name
        self._running = False
        self._failures = 0
        self._outage = False
        self._retry = Alarm(tasks, self._try_again)

    @abstractmethod
    def stale(self) -> bool: ...

    @abstractmethod
    async def step(self) -> None:
        """Bring it one request closer to the saved state."""

    def rested(self) -> None:  # noqa: B027
        """Called when it has caught up, or given up."""

    @property
    def busy(self) -> bool:
        return self._running or self._retry.is_set

    def wake(self) -> None:
        if self._outage:  # It may be over by now. A refusal would only be repeated.
            self._retry.set(None)
            self._failures = 0  # Or else the moves made meanwhile would use up every try.
        self._start()

    def hurry(self) -> None:
        """Try now: there is reason to think that whatever was wrong is mended."""
        self._retry.set(None)
        self.wake()

    def _start(self) -> None:
        if not self.busy and (self._failing or self.stale()):
            self._running = True
            self._tasks.start(self._run())

    async def _try_again(self) -> None:
        self._start()
        if not self.busy:
            self.rested()

    async def _run(self) -> None:
        try:
            while True:
                async with self.lock:
                    if not self.stale():
                        break
                    await self.step()
                self._failures, self._outage = 0, False
            self._note(failing=False)
        except (*wire.FAULTS, StoreError) as error:
            self._back_off(error)
        except Exception:
            log.exception("%s could not be shown", self._name)
        finally:
            self._running = False
        if not self.busy:
            self.rested()

    def _note(self, *, failing: bool) -> None:
        if failing != self._failing:
            self._failing = failing
            self.on_failing(failing)

    def _back_off(self, error: Exception) -> None:
        if self._failures >= HICCUPS:
            self._note(failing=True)
        cause = wire.describe(error)
        self._outage = not wire.refused(error)
        if self._failures < len(RETRIES):
            wait = RETRIES[self._failures]
            self._failures += 1
            self._retry.set(self._tasks.now() + wait)
            log.warning("%s: %s. Trying again in %d s", self._name, cause, wait)
        else:
            log.warning("%s: %s. Waiting for its next change", self._name, cause)
