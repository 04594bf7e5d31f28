"""People's avatars, fetched in the background and kept small, in memory. Nothing waits for one."""

import asyncio
import logging
import math
from collections import OrderedDict
from dataclasses import dataclass
from io import BytesIO

import discord
from PIL import Image, ImageOps

from bot.tasks import Tasks
from bot.transport import errors

log = logging.getLogger(__name__)

SIDE, FETCHED_SIDE = 96, 128  # pixels
GROUND = "#1e2230"  # behind what is transparent
MOST_KEPT, AT_ONCE = 5000, 4
MOST_BYTES, MOST_PIXELS = 256 * 1024, 512 * 512
TIMEOUT, RETRY_AFTER = 5, 10 * 60  # seconds

Whose = tuple[int, int | None]  # a user, and a server if the avatar is for that one alone


@dataclass(eq=False, slots=True)
class _Face:
    key: str
    jpeg: bytes | None = None
    fetching: asyncio.Task[object] | None = None
    retry_at: float = math.inf


class Faces:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._faces: OrderedDict[Whose, _Face] = OrderedDict()  # the longest unused first

    def face(self, user_id: int, guild_id: int | None) -> bytes | None:
        """A square JPEG, if it has come."""
        for whose in ((user_id, guild_id), (user_id, None)):
            if face := self._faces.get(whose):
                self._faces.move_to_end(whose)
                return face.jpeg
        return None

    async def fetched(self, user_id: int, guild_id: int | None) -> bytes | None:
        """As `face`, once it has come or failed to."""
        theirs = (self._faces.get((user_id, place)) for place in (guild_id, None))
        if fetches := [face.fetching for face in theirs if face and face.fetching]:
            await asyncio.wait(fetches)
        return self.face(user_id, guild_id)

    def note(self, user: discord.User | discord.Member) -> None:
        if isinstance(user, discord.Member):
            self._note((user.id, user.guild.id), user.guild_avatar)
        self._note((user.id, None), user.avatar)

    def forget(self, user_id: int) -> None:
        for whose in [whose for whose in self._faces if whose[0] == user_id]:
            self._drop(whose)

    def close(self) -> None:
        """So that shutting down waits for no fetch."""
        for whose in list(self._faces):
            self._drop(whose)

    def _note(self, whose: Whose, avatar: discord.Asset | None) -> None:
        known = self._faces.get(whose)
        if avatar and known and known.key == avatar.key and self._tasks.now() < known.retry_at:
            self._faces.move_to_end(whose)
            return
        self._drop(whose)
        if avatar:
            face = self._faces[whose] = _Face(avatar.key)
            face.fetching = self._tasks.start(self._fetch(face, avatar))
            if len(self._faces) > MOST_KEPT:
                self._drop(next(iter(self._faces)))

    def _drop(self, whose: Whose) -> None:
        if (face := self._faces.pop(whose, None)) and face.fetching:
            face.fetching.cancel()

    async def _fetch(self, face: _Face, avatar: discord.Asset) -> None:
        async with self._turns:
            await self._tasks.crowd.give_way(None)
            try:
                async with asyncio.timeout(TIMEOUT):
                    data = await avatar.replace(size=FETCHED_SIDE, format="png").read()
            except errors.FAULTS as error:
                log.debug("An avatar did not come (%s)", errors.describe(error))
            else:
                face.jpeg = await asyncio.to_thread(_shrink, data)
        face.fetching = None
        if face.jpeg is None:
            face.retry_at = self._tasks.now() + RETRY_AFTER


def _shrink(data: bytes) -> bytes | None:
    """None for a file that is too large, or no picture."""
    if len(data) > MOST_BYTES:
        return None
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
            if image.width * image.height > MOST_PIXELS:  # Only its header has been read.
                return None
            flat = Image.new("RGB", image.size, GROUND)
            flat.paste(clear := image.convert("RGBA"), mask=clear)
    except Exception:  # Pillow has no one error for a damaged file.
        return None
    square = ImageOps.fit(flat, (SIDE, SIDE), Image.Resampling.HAMMING)
    square.save(jpeg := BytesIO(), "JPEG", quality=80, optimize=True)
    return jpeg.getvalue()
