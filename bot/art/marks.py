"""Small sprites that are not cards: plates, chips, tokens and badges. Sizes are in pixels."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from bot.art.palette import BRASS, CREAM, CYAN, GOLD, MINT, NIGHT, RED, VIOLET, Ink
from bot.art.pen import Pen
from bot.art.shapes import Shape, clipped, mirrored, placed, polar, regular, rounded, star, turned

TREAD = 9  # how much shows of the top of a podium's step


@lru_cache(maxsize=256)
def plate(width: int, height: int, radius: int, fill: Ink, edge: Ink) -> Image.Image:
    pen, rim = Pen(width, height), 3 if edge == GOLD else 1.5
    pen.fill(rounded(0, 0, width, height, radius), edge)
    pen.fill(rounded(rim, rim, width - rim, height - rim, radius - rim), fill)
    return pen.sprite()


@lru_cache(maxsize=8)
def chip(width: int, ink: Ink = GOLD) -> Image.Image:
    pen = Pen(100, 100, width / 100)
    pen.disc(50, 50, 50, NIGHT)
    pen.disc(50, 50, 45, ink)
    for angle in range(0, 360, 60):
        pen.line([polar(50, 50, 31, angle), polar(50, 50, 45, angle)], CREAM, 15)
    pen.ring(50, 50, 29, NIGHT, 6)
    return pen.sprite()


@lru_cache(maxsize=16)
def stake(width: int) -> Image.Image:
    """A red chip, with room for a number after it."""
    image = plate(width, 26, 13, NIGHT, NIGHT).copy()
    image.paste(red := chip(22, RED), (2, 2), red)
    return image


@lru_cache(maxsize=8)
def tokens(count: int) -> Image.Image:
    pen = Pen(5 + 15 * count, 26, 0.9)
    for x in range(10, 10 + 15 * count, 15):
        pen.fill([(x, 0), (x + 10, 13), (x, 26), (x - 10, 13)], CYAN)
        pen.fill([(x, 5), (x + 6, 13), (x, 21), (x - 6, 13)], VIOLET)
    return pen.sprite()


@lru_cache(maxsize=8)
def dealer_button(initial: str) -> Image.Image:
    pen = Pen(30, 30)
    pen.disc(15, 15, 15, NIGHT)
    pen.disc(15, 15, 13.5, CREAM)
    pen.text(15.5, 15, initial, 22, NIGHT, 18)
    return pen.sprite()


@lru_cache(maxsize=4)
def padlock(width: int) -> Image.Image:
    pen = Pen(100, 100, width / 100)
    pen.disc(50, 50, 50, NIGHT)
    pen.disc(50, 50, 44, CYAN)
    pen.ring(50, 40, 19, NIGHT, 8)
    pen.fill(rounded(25, 42, 75, 77, 6), NIGHT)
    return pen.sprite()


@lru_cache(maxsize=16)
def crown(width: int, tilt: float) -> Image.Image:
    """`tilt` is in degrees, clockwise."""
    pen = Pen(100, 100, width / 100)

    def at(shape: Shape) -> Shape:
        return placed(turned(shape, tilt), 50, 50, 1, 1)

    body = at(mirrored([(0, -28), (17, 2), (37, -16), (30, 28)]))
    tips = at([(-37, -18), (0, -30), (37, -18)])
    pen.outline(body, NIGHT, 9)
    for x, y in tips:
        pen.disc(x, y, 10.5, NIGHT)
    pen.fill(body, GOLD)
    for x, y in tips:
        pen.disc(x, y, 6.5, GOLD)
    pen.line(at([(-30, 24), (30, 24)]), BRASS, 7)
    pen.fill(at(regular(0, 7, 8, 4)), RED)
    return pen.sprite()


@lru_cache(maxsize=4)
def win(width: int) -> Image.Image:
    """A star, for a hand that was won."""
    pen = Pen(100, 100, width / 100)
    pen.fill(star(50, 54, 53, 27, 5), NIGHT)
    pen.fill(star(50, 54, 41, 19, 5), GOLD)
    return pen.sprite()


def _rise() -> Image.Image:
    pen = Pen(30, 30)
    pen.fill(placed(mirrored([(0, -15), (14, 1), (6, 1), (6, 14)]), 15, 15, 1, 1), MINT)
    return pen.sprite()


@lru_cache(maxsize=16)
def step(width: int, height: int, metal: Ink) -> Image.Image:
    """Of a podium, seen from a little above."""
    red, green, blue = ((part + 2 * 255) // 3 for part in metal)
    pen = Pen(width, height)
    pen.fill([(8, 0), (width - 8, 0), (width, TREAD), (0, TREAD)], (red, green, blue))
    pen.fill(clipped(0, TREAD, width, height), metal)
    return pen.sprite()


FIGURES: dict[str, Callable[[], Image.Image]] = {  # what stands before a number
    "chip": lambda: chip(32),
    "rise": _rise,
    "star": lambda: win(36),
    "token": lambda: tokens(1),
}
