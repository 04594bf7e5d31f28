"""What time it is. A machine's clock can be wrong or can jump, so the bot goes by Discord's."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

HOUR, DAY = 60 * 60, 24 * 60 * 60  # seconds
TOLERANCE = 5  # seconds. Discord gives the time in whole ones.


def earliest(*times: float | None) -> float | None:
    """Of those that are set."""
    return min((moment for moment in times if moment is not None), default=None)


class Clock:
    """Until it is set, it reads the machine's clock. From then on it runs steadily."""

    def __init__(self, machine: Callable[[], float]) -> None:
        self._machine = machine
        self._offset: float | None = None  # from the monotonic clock
        self.on_set: Callable[[], None] = lambda: None  # called when it is set or corrected

    @property
    def is_set(self) -> bool:
        return self._offset is not None

    def now(self) -> float:
        return self._machine() if self._offset is None else time.monotonic() + self._offset

    def trust_machine(self) -> None:
        if not self.is_set:
            self._set(self._machine())

    def compare(self, told: float, age: float) -> None:
        """Discord gave the time as `told`, at some moment in the last `age` seconds."""
        ahead = self.now() - told
        if -TOLERANCE <= ahead <= age + TOLERANCE:
            self.trust_machine()
        else:
            log.warning("The clock was %+d s off Discord's, which the bot goes by", ahead)
            self._set(told)

    def _set(self, moment: float) -> None:
        self._offset = moment - time.monotonic()
        self.on_set()
