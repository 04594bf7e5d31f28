"""The loopback Discord's CDN, which has an avatar for any hash."""

import asyncio
import random
from functools import cache
from io import BytesIO

from aiohttp import web
from PIL import Image

from tests.support.loopback.faults import HANG

KINDS = 16  # of picture


class Avatars:
    def __init__(self):
        self.asked = []  # each request's path and query
        self.instead = {}  # by hash: other bytes, a status, or HANG
        self.headers = {}
        self.most_hanging = 0  # at one time
        self._hanging = []

    async def serve(self, request):
        self.asked.append(request.path_qs)
        key = request.match_info["key"]
        answer = self.instead.get(key) or picture(sum(key.encode()) % KINDS)
        if answer == HANG:
            self._hanging = [*(r for r in self._hanging if r.transport), request]
            self.most_hanging = max(self.most_hanging, len(self._hanging))
            while request.transport:  # noqa: ASYNC110  (aiohttp has no event for a hang-up)
                await asyncio.sleep(0.1)
            return web.Response(status=504)
        if isinstance(answer, int):
            return web.Response(status=answer)
        return web.Response(body=answer, content_type="image/png", headers=self.headers)


@cache
def picture(seed):
    """Blotches of every colour, which compress about as badly as a photograph."""
    blotches = Image.frombytes("RGB", (12, 12), random.Random(seed).randbytes(12 * 12 * 3))
    return png(blotches.resize((128, 128), Image.Resampling.BICUBIC))


def png(image):
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()
