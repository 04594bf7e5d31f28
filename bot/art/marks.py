"""Small sprites that are not cards: plates, chips, tokens and badges. Sizes are in pixels."""

from functools import lru_cache

from PIL import Image

from bot.art.emblems import emblem
from bot.art.palette import CREAM, CYAN, GOLD, NIGHT, RED, SLATE, STEEL, VIOLET, Ink
from bot.art.pen import Pen
from bot.art.shapes import polar, regular, rounded, star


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
    image.alpha_composite(chip(22, RED), (2, 2))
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


@lru_cache(maxsize=4)
def crown(width: int) -> Image.Image:
    pen = Pen(100, 100, width / 100)
    emblem(pen, "crown", 50, 50, 48, NIGHT)
    emblem(pen, "crown", 50, 50, 40, GOLD)
    return pen.sprite()


@lru_cache(maxsize=32)
def place(number: int, winner: bool) -> Image.Image:
    pen = Pen(44, 44)
    if winner:
        pen.fill(star(22, 22, 22, 16, 8), GOLD)
    else:
        pen.fill(regular(22, 22, 21, 6), STEEL)
        pen.fill(regular(22, 22, 19, 6), SLATE)
    pen.text(22, 22, str(number), 27, NIGHT if winner else CREAM, 24)
    return pen.sprite()
