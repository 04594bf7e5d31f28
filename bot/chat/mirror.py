"""Keeping something on Discord in step with saved state.

A mirror never queues changes. It compares what is shown with what is saved, so bursts merge
and a failed request is simply tried again.
"""

import asyncio
import logging
import random
from abc import ABC, abstractmethod

from bot.store.faults import StoreError
from bot.tasks import Tasks, Timer
from bot.transport import errors

log = logging.getLogger(__name__)

# Seconds before each new try. After an outage, all must be current again within two minutes.
AFTER_OUTAGE = (1, 3, 10, 30, 50)
# Refusals count towards a ban, so after these the wait grows with how long they have lasted.
AFTER_REFUSAL = (2, 15, 60, 120, 300, 600)


class Mirror(ABC):
    def __init__(self, tasks: Tasks, name: str, guild_id: int | None = None) -> None:
        self.lock = asyncio.Lock()  # One request at a time, so that edits land in order.
        self._tasks = tasks
        self._name = name
        self._queues_with = guild_id  # in a crowd
        self._running: asyncio.Task[object] | None = None
        self._failures = 0
        self._failing_since = 0.0
        self._waiting = False  # to try again
        self._timer = Timer(tasks, self._on_timer)

    @abstractmethod
    def stale(self) -> bool: ...

    @abstractmethod
    async def step(self) -> None:
        """Bring it one request closer to the saved state."""

    def stale_at(self) -> float | None:
        """When it may go stale with nothing to wake it."""
        return None

    def is_awaited(self) -> bool:
        """Whether play cannot go on until it is current."""
        return False

    async def before_step(self) -> None:  # noqa: B027
        """Awaited before each step."""

    async def idle(self, most: float | None = None) -> None:
        """Wait until it has caught up, or a request has failed, for `most` seconds at most."""
        if self._running:
            await asyncio.wait([self._running], timeout=most)

    def report_failures(self, failures: int) -> None:  # noqa: B027
        """Called with how many failures there have been in a row, and with 0 once it works."""

    def on_caught_up(self) -> None:  # noqa: B027
        """Called when it has caught up."""

    @property
    def busy(self) -> bool:
        return self._running is not None or self._waiting

    def wake(self) -> None:
        if self.busy:
            return
        later = self.stale_at()  # Asked first, or that moment could pass between the two.
        if self._failures or self.stale():
            self._timer.set(None)
            self._running = self._tasks.start(self._run())
        else:
            self._timer.set(later)

    def retry_now(self) -> None:
        """Try now: there is reason to think that whatever was wrong is mended."""
        self._waiting = False
        self.wake()

    async def _on_timer(self) -> None:
        self.retry_now()

    def _wait(self, seconds: float) -> None:
        self._waiting = True
        self._timer.set(self._tasks.now() + seconds)

    async def _run(self) -> None:
        later = None
        try:
            await self._tasks.crowd.give_way(self._queues_with, urgent=self.is_awaited())
            while True:
                await self.before_step()
                async with self.lock:
                    later = self.stale_at()
                    if not self.stale():
                        break
                    await self.step()
        except errors.NotYet as pause:
            self._wait(pause.seconds)
            return
        except (*errors.FAULTS, StoreError) as error:
            self._back_off(error)
            return
        except Exception:
            log.exception("%s could not be shown", self._name)
        finally:
            self._running = None
        if self._failures:
            self._failures = 0
            self.report_failures(0)
        if not self.busy:
            self._timer.set(later)
            self.on_caught_up()

    def _back_off(self, error: Exception) -> None:
        now = self._tasks.now()
        self._failing_since = self._failing_since if self._failures else now
        waits = AFTER_REFUSAL if errors.refused(error) else AFTER_OUTAGE
        if self._failures < len(waits):
            wait: float = waits[self._failures]
        elif errors.refused(error):
            wait = max(waits[-1], (now - self._failing_since) / 4)
        else:  # Uneven, so that tables which failed together do not come back all at once.
            wait = waits[-1] * random.uniform(0.8, 1.2)
        if not errors.refused(error):  # Clicks add tries, so a short failure caps the wait.
            wait = min(wait, 1 + 3 * (now - self._failing_since))
        wait = max(wait, errors.retry_after(error))
        self._wait(wait)
        self._failures += 1
        if self._failures <= len(waits):  # A long outage must not fill the log.
            log.warning("%s: %s. Trying again in %d s", self._name, errors.describe(error), wait)
        self.report_failures(self._failures)
