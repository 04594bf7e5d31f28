"""A rate limit with a burst, kept separately for each key, such as a user."""

from collections.abc import Callable, Hashable

_MOST_KEPT = 10_000


class Allowance:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._rested_at: dict[Hashable, float] = {}  # when each one's whole burst is back

    def wait(self, key: Hashable, a_second: float, burst: int) -> float:
        """The seconds until there is room for one more."""
        return max(self._rested_at.get(key, 0) - self._now() - (burst - 1) / a_second, 0)

    def spend(self, key: Hashable, a_second: float) -> None:
        now = self._now()
        if len(self._rested_at) >= _MOST_KEPT:
            self._rested_at = {other: at for other, at in self._rested_at.items() if at > now}
        self._rested_at[key] = max(self._rested_at.get(key, now), now) + 1 / a_second

    def forgive(self, key: Hashable) -> None:
        self._rested_at.pop(key, None)
