"""Whether pictures go with a table's messages. The text never depends on them."""

from collections.abc import Awaitable, Callable, MutableMapping
from dataclasses import dataclass
from typing import TypeVar

import discord

from bot import art
from bot.screens.screen import Screen
from bot.transport import errors
from bot.transport.faces import Faces
from sabacc.sentences import Reader

T = TypeVar("T")

PAUSE, SLOW_UPLOAD = 10 * 60, 1.5  # seconds


@dataclass(eq=False)
class Pictures:
    _guild_id: int | None
    _wanted: Callable[[int | None, int | None], bool]  # by a server, and a user if it is private
    _reader_for: Callable[[int | None, int | None], Reader]  # likewise
    _now: Callable[[], float]
    _paused_until: MutableMapping[int | None, float]  # by server, after an upload that was too slow
    _faces: Faces
    _user_id: int | None = None  # whose DMs the messages are in
    _refused_until: float = 0
    permitted: bool = True  # Attach Files, as of the last click

    def face(self, user_id: int) -> bytes | None:
        """Their avatar as this server sees it, if it has come."""
        return self._faces.face(user_id, self._guild_id)

    async def show(
        self, screen: Screen, send: Callable[[Screen], Awaitable[T]], user_id: int | None = None
    ) -> T:
        """Give the `user_id` of a private message's reader, who may have chosen the text view."""
        bare, now = screen.without_pictures(), self._now()
        resumed = now >= max(self._refused_until, self._paused_until.get(self._guild_id, 0))
        whose = self._guild_id, user_id or self._user_id
        wanted = self._wanted(*whose)
        if bare is screen or not (resumed and self.permitted and wanted):
            return await send(bare)
        screen = screen.with_faces(self.face)
        for image in screen.images.values():
            await art.prepare(image.picture, self._reader_for(*whose), image.faces)
        try:
            return await send(screen)
        except discord.HTTPException as error:
            # The upload counts against the three seconds. A quick one was too late to begin with.
            if error.code == errors.TOO_LATE and self._now() - now >= SLOW_UPLOAD:
                self._paused_until[self._guild_id] = now + PAUSE
            if not errors.may_be_the_upload(error):
                raise
        sent = await send(bare)
        self._refused_until = now + PAUSE
        return sent
