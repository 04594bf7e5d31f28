"""Smooth drawing of a sprite in a painter's own units, whatever size the sprite is."""

from PIL import Image, ImageDraw

from bot.art import font
from bot.art.palette import Ink
from bot.art.shapes import Shape, arc

_CIRCLE = arc(0, 0, 1)  # A portrait has hundreds of discs.


class Pen:
    def __init__(self, width: float, height: float, zoom: float = 1) -> None:
        """`zoom` is the finished sprite's pixels to a unit."""
        self.zoom = zoom
        self.small = zoom < 0.6  # fine detail would only blur
        self._oversample = times = 3 if self.small else 2
        self._image = Image.new("RGBA", (round(width * zoom) * times, round(height * zoom) * times))
        self._scale = zoom * times
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, shape: Shape, ink: Ink) -> None:
        self._draw.polygon(self._scaled(shape), ink)

    def line(self, shape: Shape, ink: Ink, width: float) -> None:
        self._draw.line(self._scaled(shape), ink, max(1, round(width * self._scale)))

    def outline(self, shape: Shape, ink: Ink, width: float) -> None:
        self.line([*shape, shape[0]], ink, width)

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        scale = self._scale
        edge = [((x + radius * dx) * scale, (y + radius * dy) * scale) for dx, dy in _CIRCLE]
        self._draw.polygon(edge, ink)

    def ring(self, x: float, y: float, radius: float, ink: Ink, width: float) -> None:
        box = self._scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self._draw.ellipse(box, outline=ink, width=max(1, round(width * self._scale)))

    def can_letter(self, size: float) -> bool:
        """Whether lettering of this size could be read. A small card does without its name."""
        return round(size * self.zoom, 1) >= font.SMALLEST

    def text(self, x: float, y: float, words: str, size: float, ink: Ink, room: float) -> None:
        """Centred on (x, y). Words wider than `room` are narrowed: height keeps them legible."""
        scale = self._scale
        mask = font.stencil(words, round(size * scale), round(room * scale))
        corner = round(x * scale - mask.width / 2), round(y * scale - mask.height / 2)
        self._image.paste(ink, corner, mask)

    def sprite(self) -> Image.Image:
        """Its alpha is premultiplied, which Pillow pastes in under half the time."""
        return self._image.convert("RGBa").reduce(self._oversample)

    def _scaled(self, shape: Shape) -> Shape:
        return [(x * self._scale, y * self._scale) for x, y in shape]
