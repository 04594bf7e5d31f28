"""Counting each channel's follow-ups, which may share a webhook's limit."""

from collections.abc import Callable

A_MINUTE, MINUTE = 30, 60
_MOST_KEPT = 5000  # channels


class FollowUps:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._until: dict[int | None, list[float]] = {}  # by channel: when each stops counting

    def _counting(self, channel_id: int | None) -> list[float]:
        return [until for until in self._until.get(channel_id, ()) if until > self._now()]

    def left(self, channel_id: int | None) -> int:
        return A_MINUTE - len(self._counting(channel_id))

    def note_sent(self, channel_id: int | None) -> None:
        if len(self._until) >= _MOST_KEPT:
            self._until = {key: kept for key in self._until if (kept := self._counting(key))}
        self._until[channel_id] = [*self._counting(channel_id), self._now() + MINUTE]

    def note_throttled(self, channel_id: int | None, seconds: float) -> None:
        spent = [self._now() + seconds] * self.left(channel_id)
        self._until[channel_id] = [*self._counting(channel_id), *spent]
