"""Captions, tags, badges and banners. Sizes are in pixels."""

from functools import lru_cache

from PIL import Image

from bot.art.palette import CREAM, CYAN, GOLD, NIGHT, RED, SLATE, STEEL, Ink
from bot.art.pen import Pen, text_width
from bot.art.shapes import clipped, placed, regular, star

BADGE = 42
TAG = 22
_CAPTION = 20


@lru_cache(maxsize=256)
def caption(words: str, room: int) -> Image.Image:
    """On two lines if one would be too narrow to read."""
    rows, parts = [words], words.split()
    usable = room - (12 if room > 60 else 4)  # so that neighbours do not run together
    if len(parts) > 1 and text_width(words, _CAPTION) > usable:
        splits = ([" ".join(parts[:n]), " ".join(parts[n:])] for n in range(1, len(parts)))
        rows = min(splits, key=lambda split: max(map(len, split)))
    size = _CAPTION if room > 60 else 16
    pen = Pen(room, size * len(rows) + 6)
    for n, row in enumerate(rows):
        pen.text(room / 2, 4 + size * (n + 0.5), row, size, CREAM, usable)
    return pen.sprite()


@lru_cache(maxsize=512)
def tag(word: str, width: int, ink: Ink) -> Image.Image:
    pen = Pen(width, TAG)
    pen.fill(clipped(0, 0, width, TAG, 6), ink)
    pen.text(width / 2, TAG / 2, word, 20, NIGHT, width - 8)
    return pen.sprite()


@lru_cache(maxsize=32)
def badge(number: int, winner: bool) -> Image.Image:
    pen, middle = Pen(BADGE, BADGE), BADGE / 2
    if winner:
        pen.fill(star(middle, middle, 20.5, 14.5, 8), GOLD)
    else:
        pen.fill(regular(middle, middle, 19, 6), STEEL)
        pen.fill(regular(middle, middle, 17, 6), SLATE)
    pen.text(middle, middle, str(number), 27, NIGHT if winner else CREAM, 24)
    return pen.sprite()


@lru_cache(maxsize=16)
def shift_banner(word: str, width: int) -> Image.Image:
    """The word is drawn three times, offset like a misprint."""
    pen, middle = Pen(width, 84), width / 2
    for y in (2, 82):
        pen.line([(0, y), (width, y)], GOLD, 4)
    chevron = [(0, -28), (15, -28), (35, 0), (15, 28), (0, 28), (20, 0)]
    for way in (-1, 1):
        for n, ink in enumerate((GOLD, GOLD, RED, SLATE)):
            pen.fill(placed(chevron, middle + way * (140 + 28 * n), 42, way, 1), ink)
    for slip, ink in ((-4, CYAN), (4, RED), (0, CREAM)):
        pen.text(middle + slip, 42 + slip / 2, word, 84, ink, 256)
    return pen.sprite()
