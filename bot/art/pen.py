"""Smooth drawing in a painter's own units, whatever size the sprite is."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.art.palette import NIGHT, Ink, indexed
from bot.art.shapes import Shape, arc

_FONT = Path(__file__).parent / "fonts" / "Play-Bold.ttf"
_CAPITAL = 0.65  # a capital's height, as a share of the font's size
_OVERSAMPLE = 3


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def text_width(words: str, size: float) -> float:
    return _font(100).getlength(words) * size / 100


class Pen:
    def __init__(self, width: float, height: float, zoom: float = 1) -> None:
        """`zoom` is the finished sprite's pixels to a unit."""
        size = round(width * zoom) * _OVERSAMPLE, round(height * zoom) * _OVERSAMPLE
        self.small = zoom < 0.6  # fine detail would only blur
        self._scale = zoom * _OVERSAMPLE
        self._image = Image.new("RGB", size, NIGHT)
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, shape: Shape, ink: Ink) -> None:
        self._draw.polygon(self._scaled(shape), ink)

    def line(self, shape: Shape, ink: Ink, width: float) -> None:
        self._draw.line(self._scaled(shape), ink, max(1, round(width * self._scale)))

    def outline(self, shape: Shape, ink: Ink, width: float) -> None:
        self.line([*shape, shape[0]], ink, width)

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self.fill(arc(x, y, radius), ink)

    def ring(self, x: float, y: float, radius: float, ink: Ink, width: float) -> None:
        box = self._scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self._draw.ellipse(box, outline=ink, width=max(1, round(width * self._scale)))

    def text(self, x: float, y: float, words: str, size: float, ink: Ink, room: float) -> None:
        """Centred on (x, y). Words wider than `room` are narrowed: height keeps them legible."""
        font = _font(round(size * self._scale))
        left, top, right, bottom = map(int, font.getbbox(words, anchor="ls"))
        if right <= left or bottom <= top:
            return
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), words, 255, font, anchor="ls")
        width = min(mask.width, round(room * self._scale))
        mask = mask.resize((width, mask.height), Image.Resampling.BILINEAR)
        baseline = (y + size * _CAPITAL / 2) * self._scale
        self._image.paste(ink, (round(x * self._scale - width / 2), round(baseline) + top), mask)

    def sprite(self) -> Image.Image:
        return indexed(self._image.reduce(_OVERSAMPLE))

    def _scaled(self, shape: Shape) -> Shape:
        return [(x * self._scale, y * self._scale) for x, y in shape]
