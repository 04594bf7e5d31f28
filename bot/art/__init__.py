"""Pictures, drawn by code. `jpeg` is the way in.

Painters draw one small thing with a `Pen`, and the result is cached as a sprite. Each kind of
picture has a file that lays sprites and lettering out on a `Canvas`.
"""

import asyncio
from io import BytesIO

from cachetools import LRUCache, cached
from PIL import Image

from bot.art import gallery, hand, ladder, recap, roll, showdown, table, welcome
from bot.art.canvas import Canvas
from bot.screens.picture import (
    Cantina,
    Faces,
    Gallery,
    Hand,
    Picture,
    Recap,
    Roll,
    Route,
    Showdown,
    TablePicture,
    Triumph,
    Welcome,
    people_in,
)
from sabacc.sentences import Reader

__all__ = ["jpeg", "prepare"]

LARGEST = 60_000  # bytes, since an upload counts against Discord's three seconds
KEPT = 3_000_000  # bytes, or about 200 hands

Image.preinit()  # or the first picture would wait for Pillow to import its formats


def draw(picture: Picture, reader: Reader, faces: Faces = ()) -> Canvas:
    match picture:
        case TablePicture():
            return table.draw(picture, reader, dict(faces))
        case Showdown():
            return showdown.draw(picture, reader, dict(faces))
        case Hand():
            return hand.draw(picture, reader)
        case Roll():
            return roll.draw(picture, reader)
        case Gallery():
            return gallery.draw(picture, reader)
        case Welcome():
            return welcome.draw(picture, reader)
        case Route():
            return ladder.draw_route(picture, reader)
        case Cantina():
            return ladder.draw_cantina(picture, reader)
        case Triumph():
            return ladder.draw_triumph(picture, reader, dict(faces))
    return recap.draw(picture, reader, dict(faces))


async def prepare(picture: Picture, reader: Reader, faces: Faces) -> None:
    """These are rare, so their sprites are seldom cached. Paint those off the event loop."""
    if isinstance(picture, Route | Cantina | Triumph | Recap):
        await asyncio.to_thread(draw, picture, reader, faces)


def jpeg(picture: Picture, reader: Reader, faces: Faces = ()) -> bytes:
    """A picture of people is seldom sent twice. A hand or a roll is, so those are kept."""
    return (fresh_jpeg if people_in(picture) else _kept_jpeg)(picture, reader, faces)


def fresh_jpeg(picture: Picture, reader: Reader, faces: Faces) -> bytes:
    """As a PNG, its gradients and avatars would be several times larger and slower."""
    image = draw(picture, reader, faces).image
    if isinstance(picture, Recap):  # It answers no click, and people keep it.
        image.save(out := BytesIO(), "JPEG", quality=88, subsampling="4:4:4")
        return out.getvalue()
    for quality in range(94 - image.height // 14, 0, -8):  # The first nearly always fits.
        image.save(out := BytesIO(), "JPEG", quality=quality)
        if out.tell() <= LARGEST:
            break
    return out.getvalue()


_kept_jpeg = cached(LRUCache(KEPT, getsizeof=len), info=True)(fresh_jpeg)
