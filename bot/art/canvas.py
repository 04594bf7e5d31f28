"""A picture in the making, for one reader. Places and sizes are in pixels."""

from functools import lru_cache
from typing import Literal

from PIL import Image

from bot.art import font, marks
from bot.art.font import SMALLEST
from bot.art.legends import legend
from bot.art.palette import NIGHT, Ink
from bot.art.sprites import lying
from bot.screens.picture import Thing
from sabacc.sentences import Argument, Reader

WIDTH = 600  # of every picture, so that a phone scales them all alike
MIDDLE = WIDTH // 2
PILL, PILL_ENDS = 26, 12  # its height, and the width that its lettering cannot use

Align = Literal["left", "centre", "right"]


class Canvas:
    """Everything is placed by its centre, apart from lettering that is aligned to a side."""

    def __init__(self, backdrop: Image.Image, reader: Reader) -> None:
        self.image, self.reader = backdrop.copy(), reader

    def put(self, piece: Image.Image, x: float, y: float) -> None:
        width, height = piece.size
        left, top = round(x - width / 2), round(y - height / 2)
        self.image.paste(piece, (left, top, left + width, top + height), piece)

    def lay(self, thing: Thing, width: int, x: float, y: float, tilt: float = 0) -> None:
        """A card or a die, with its shadow. `tilt` is in degrees, clockwise."""
        self.put(lying(thing, legend(thing, self.reader), width, tilt), x, y)

    def write(
        self,
        text: Argument,
        x: float,
        y: float,
        ink: Ink,
        room: int = WIDTH,
        size: int = SMALLEST,
        align: Align = "centre",
    ) -> int:
        """Returns the width that it took."""
        if not (words := self.reader.word(text)):
            return 0
        words = font.shortened(words, size, room)
        piece = _lettering(words, size, min(room, font.width(words, size) or 1), ink)
        width = piece.width
        self.put(piece, x + {"left": width / 2, "centre": 0, "right": -width / 2}[align], y)
        return width

    def write_wrapped(
        self,
        text: Argument,
        x: float,
        y: float,
        ink: Ink,
        box: tuple[int, int],
        sizes: tuple[int, int],
    ) -> None:
        """In the first size if that takes one line, or else in the second.

        `box` is a width and a height. Lines are squeezed if there would be too many for it.
        """
        words, (room, height) = self.reader.word(text), box
        size, lines = sizes[0], [words]
        if font.least_width(words, size) > room - 12:
            size, lines = sizes[1], font.wrapped(words, sizes[1], room)
        if len(lines) * size > height:
            lines = font.wrapped(words, size, int(room / font.NARROWEST))
        for number, line in enumerate(lines):
            self.write(line, x, y + (number - (len(lines) - 1) / 2) * size, ink, room, size)

    def width_of(self, text: Argument, size: int = SMALLEST) -> int:
        return font.width(self.reader.word(text), size)

    def least_width_of(self, text: Argument, size: int = SMALLEST) -> int:
        return font.least_width(self.reader.word(text), size)

    def pill(
        self,
        text: Argument,
        x: float,
        y: float,
        ground: Ink,
        ink: Ink = NIGHT,
        room: int = WIDTH,
        size: int = SMALLEST,
    ) -> None:
        """Lettering on a rounded ground of its own."""
        if not text:
            return
        height = size + PILL - SMALLEST
        width = min(self.width_of(text, size) + height * 3 // 4, room)
        self.put(marks.plate(width, height, height // 2, ground, ground), x, y)
        self.write(text, x, y - 1, ink, width - PILL_ENDS, size)


@lru_cache(maxsize=512)  # about 8 MB
def _lettering(words: str, size: int, room: int, ink: Ink) -> Image.Image:
    mask = font.stencil(words, size, room)
    piece = Image.new("RGBA", mask.size, ink)
    piece.putalpha(mask)
    return piece.convert("RGBa")
