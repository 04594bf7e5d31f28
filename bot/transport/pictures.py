"""Whether pictures go with a table's messages. The text never depends on them."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.screens.screen import Screen
from bot.transport import errors

T = TypeVar("T")

REST, SLOW_UPLOAD = 10 * 60, 1.5  # seconds


class Pictures:
    """`resting` has the servers in which an upload was too slow, each until a moment."""

    def __init__(
        self,
        guild_id: int | None,
        wanted: Callable[[int | None], bool],
        now: Callable[[], float],
        resting: dict[int | None, float],
    ) -> None:
        self.permitted = True  # Attach Files, as of the last click
        self._guild_id = guild_id
        self._wanted = wanted
        self._now = now
        self._resting = resting
        self._refused_until = 0.0

    async def show(self, screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
        bare, now = screen.without_pictures(), self._now()
        rested = now >= max(self._refused_until, self._resting.get(self._guild_id, 0))
        if bare is screen or not (rested and self.permitted and self._wanted(self._guild_id)):
            return await send(bare)
        try:
            return await send(screen)
        except discord.HTTPException as error:
            # The upload counts against the three seconds. A quick one was too late to begin with.
            if error.code == errors.TOO_LATE and self._now() - now >= SLOW_UPLOAD:
                self._resting[self._guild_id] = now + REST
            if not errors.may_be_the_upload(error):
                raise
        sent = await send(bare)
        self._refused_until = now + REST
        return sent
