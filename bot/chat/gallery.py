"""Whether pictures go with a table's messages. The text never depends on them."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat import wire
from bot.render.screen import Screen

T = TypeVar("T")

REST_AFTER_REFUSAL = 10 * 60


class Gallery:
    def __init__(self, wanted: Callable[[], bool], now: Callable[[], float]) -> None:
        self.permitted = True  # Attach Files, as of the last click
        self._wanted = wanted
        self._now = now
        self._resting_until = 0.0

    async def show(self, screen: Screen, send: Callable[[Screen], Awaitable[T]]) -> T:
        bare = screen.without_pictures()
        allowed = self.permitted and self._wanted() and self._now() >= self._resting_until
        if bare is screen or not allowed:
            return await send(bare)
        try:
            return await send(screen)
        except discord.HTTPException as error:
            if not wire.may_be_the_upload(error):
                raise
        sent = await send(bare)
        self._resting_until = self._now() + REST_AFTER_REFUSAL
        return sent
