"""Whether many people are playing at once, and letting their clicks go first when they are."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from weakref import WeakValueDictionary

CLICKS, WITHIN = 100, 10  # seconds. That many would fill a small machine's core.
IDLE = 0.0002  # seconds. A pass of the event loop that is shorter had next to nothing to do.
MOST_PASSES = 20  # so that background work never stops altogether


class Crowd:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._clicks: deque[float] = deque(maxlen=CLICKS)  # when the latest came
        # Each of these queues lets one at a time into the next.
        self._servers = WeakValueDictionary[tuple[int | None, bool], asyncio.Lock]()
        self._unhurried = asyncio.Lock()
        self._queue = asyncio.Lock()

    @property
    def is_large(self) -> bool:
        return len(self._clicks) == CLICKS and self._clicks[0] > self._now() - WITHIN

    def note_click(self) -> None:
        self._clicks.append(self._now())

    async def give_way(self, guild_id: int | None, *, urgent: bool = False) -> None:
        """In a large crowd, background work goes on one piece at a time, when the loop is idle.

        Servers take turns, and urgent work goes first.
        """
        if not self.is_large:
            return
        own_queue = self._servers.setdefault((guild_id, urgent), asyncio.Lock())
        async with own_queue, nullcontext() if urgent else self._unhurried, self._queue:
            for _ in range(MOST_PASSES):
                started = time.perf_counter()
                await asyncio.sleep(0)
                if time.perf_counter() - started < IDLE:
                    return
