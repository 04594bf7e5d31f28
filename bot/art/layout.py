"""Sprites placed in rows, and the table they lie on."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art import marks
from bot.art.lettering import Slot
from bot.art.palette import BRASS, CYAN, NIGHT, SLATE, STEEL, Ink, blank, index
from bot.art.shapes import clipped
from bot.art.sprites import sprite

# One width for every picture, so that a phone scales them all alike.
WIDTH = 560
# Only a few card widths, so that sprites are shared between pictures.
SIZES = (116, 96, 78, 64, 52, 42, 38)
_SKY = Random(0)  # seeded, so that the same picture is always the same file
_STARS = [
    (_SKY.randrange(12, WIDTH - 12), _SKY.randrange(12, 400), ink)
    for ink in (SLATE, SLATE, STEEL) * 50
]


class Row(NamedTuple):
    pieces: list[tuple[Image.Image, int, int]]
    height: int
    middle: int  # of the cards, without their tags and captions

    def paste(self, image: Image.Image, left: int, top: int) -> None:
        for piece, x, y in self.pieces:
            image.paste(piece, (left + x, top + y))


def fitting(count: int, room: int, largest: int) -> int:
    """The widest card of which `count` fit side by side."""
    fits = (size for size in SIZES if size <= largest and count * (size + size // 14) <= room)
    return next(fits, SIZES[-1])


def wrapped(slots: Sequence[Slot], most: int) -> list[Sequence[Slot]]:
    """In rows of nearly equal length."""
    if len(slots) <= most:
        return [slots]
    rows = -(-len(slots) // most)
    each = -(-len(slots) // rows)
    return [slots[n : n + each] for n in range(0, len(slots), each)]


def row(slots: Sequence[Slot], size: int, pitch: int) -> Row:
    """Each slot is centred in `pitch` pixels."""
    faces = [sprite(slot.thing, slot.legend, size) for slot in slots]
    tallest = max((face.height for face in faces), default=marks.BADGE)
    lift = size // 9
    top = lift + marks.TAG + 2 if any(slot.tag for slot in slots) else 0
    pieces = []
    for n, (slot, face) in enumerate(zip(slots, faces, strict=True)):
        middle, y = n * pitch + pitch // 2, top + (tallest - face.height) // 2
        if slot.tag:
            y -= lift
            tag = marks.tag(slot.tag, min(size, 64), CYAN)
            pieces.append((tag, middle - tag.width // 2, y - marks.TAG - 2))
        pieces.append((face, middle - size // 2, y))
        if slot.caption:
            pieces.append((marks.caption(slot.caption, pitch), n * pitch, top + tallest))
    height = max((y + piece.height for piece, _, y in pieces), default=0)
    return Row(pieces, max(height, top + tallest), top + tallest // 2)


def table(height: int, stars: bool = True) -> Image.Image:
    """Our own ground, so that a picture looks the same on every theme."""
    return _ground(height, stars).copy()


@lru_cache(maxsize=32)
def _ground(height: int, stars: bool) -> Image.Image:
    image = blank(WIDTH, height)
    draw = ImageDraw.Draw(image)
    draw.polygon(clipped(0, 0, WIDTH - 1, height - 1, 14), index(NIGHT))
    frame(image, (1, 1, WIDTH - 2, height - 2), BRASS if stars else SLATE, 13)
    for x, y, ink in _STARS if stars else ():
        if y < height - 12:
            draw.rectangle((x, y, x + 1, y + 1), index(ink))
    return image


def frame(image: Image.Image, box: tuple[int, int, int, int], ink: Ink, cut: int) -> None:
    corners = clipped(*box, cut)
    ImageDraw.Draw(image).line([*corners, corners[0]], index(ink), 2)
