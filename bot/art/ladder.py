"""The ladder: its route of cantinas, the inside of one, and the cheer at the top."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageFilter

from bot.art import backdrops, marks
from bot.art.canvas import MIDDLE, WIDTH, Canvas
from bot.art.faces import Avatars, face
from bot.art.palette import (
    BONE,
    BRASS,
    CREAM,
    DUSK,
    GOLD,
    LEATHER,
    MINT,
    MIST,
    NIGHT,
    RUST,
    SAND,
    SEATS,
    SLATE,
    STEEL,
    VIOLET,
    Ink,
)
from bot.art.pen import Pen
from bot.art.shapes import Point, Shape, arc, clipped, placed, rounded
from bot.screens.picture import Cantina, Route, Triumph
from sabacc.sentences import Reader

_ACROSS = 3  # cantinas on each terrace
_HEADING, _TERRACE, _LOT = 66, 200, 192  # two heights and a width
_HOUSE = 150, 126
_SIGN = 186, 56
_DOMES = 36, 44, 40  # their heights, by turns


def draw_route(picture: Route, reader: Reader) -> Canvas:
    cantinas = picture.cantinas
    terraces = -(-len(cantinas) // _ACROSS)
    height = _HEADING + terraces * _TERRACE
    doors = [_door(number, height) for number in range(len(cantinas))]
    canvas = Canvas(_hillside(height, terraces), reader)
    reached = sum(cantina.state != "locked" for cantina in cantinas)
    canvas.put(_road(tuple(doors), reached, height), MIDDLE, height / 2)
    canvas.write(picture.heading, 18, 32, GOLD, 300, 38, "left")
    canvas.write(picture.score, WIDTH - 18, 34, CREAM, 240, 26, "right")
    for cantina, door in zip(cantinas, doors, strict=True):
        _draw_stop(canvas, cantina, door)
    return canvas


def _door(number: int, height: int) -> Point:
    """The road starts at the foot, and turns back at the end of each terrace."""
    terrace, along = divmod(number, _ACROSS)
    side = -1 if terrace % 2 else 1
    return MIDDLE + side * (along - (_ACROSS - 1) / 2) * _LOT, height - 68 - terrace * _TERRACE


def _draw_stop(canvas: Canvas, cantina: Cantina, door: Point) -> None:
    (x, y), locked = door, cantina.state == "locked"
    if cantina.state == "next":
        canvas.put(_glow(), x, y - 52)
    house = _house(_DOMES[cantina.number % len(_DOMES)], SEATS[cantina.number % len(SEATS)], locked)
    canvas.put(house, x, y - _HOUSE[1] / 2 + 4)
    size = 76 if len(cantina.rivals) == 1 else 62
    for place, rival in enumerate(cantina.rivals):
        offset = (place - (len(cantina.rivals) - 1) / 2) * (size - 2)
        canvas.put(face(canvas, rival, {}, size, grey=locked), x + offset, y - 38)
    ground, edge, ink, faint = {
        "passed": (DUSK, MINT, CREAM, BONE),
        "next": (GOLD, CREAM, NIGHT, NIGHT),
        "locked": (DUSK, SLATE, MIST, MIST),
    }[cantina.state]
    canvas.put(marks.plate(*_SIGN, 12, ground, edge), x, y + 32)
    canvas.write(cantina.name, x, y + 19, ink, _SIGN[0] - 12)
    canvas.write(cantina.game, x, y + 43, faint, _SIGN[0] - 12)
    canvas.put(marks.plate(36, 36, 18, ground, edge), x - 66, y - 92)
    canvas.write(cantina.number, x - 66, y - 92, ink, 28, 26)
    if cantina.state != "next":
        canvas.put(marks.padlock(32) if locked else _tick(), x + 66, y - 92)


@lru_cache(maxsize=2)
def _hillside(height: int, terraces: int) -> Image.Image:
    """A night sky, and a ridge behind each terrace. The nearest is the warmest."""
    image = backdrops.lit(backdrops.STAGE, height).copy()
    pen, luck = Pen(WIDTH, height), Random(5)
    for _ in range(50):
        pen.disc(luck.uniform(0, WIDTH), luck.uniform(58, 170), luck.uniform(0.7, 1.7), BONE)
    for terrace in reversed(range(terraces)):
        top, near = height - 118 - terrace * _TERRACE, 1 - terrace / terraces
        ridge: Shape = [(x, top + luck.uniform(-16, 10)) for x in range(0, WIDTH + 1, 40)]
        ink = round(26 + 44 * near), round(24 + 22 * near), round(58 - 6 * near)
        pen.fill([*ridge, (WIDTH, height), (0, height)], ink)
        pen.line(ridge, VIOLET, 2)
    image.paste(hills := pen.sprite(), (0, 0), hills)
    return image


@lru_cache(maxsize=16)
def _road(doors: tuple[Point, ...], reached: int, height: int) -> Image.Image:
    """It is lit as far as the player has come."""
    pen, stops = Pen(WIDTH, height), [(x, y - 20) for x, y in doors]
    pen.line(stops, NIGHT, 20)
    pen.line(stops, SLATE, 14)
    if reached > 1:
        pen.line(stops[:reached], GOLD, 14)
    return pen.sprite()


@lru_cache(maxsize=32)
def _house(dome: int, paint: Ink, dark: bool) -> Image.Image:
    (width, height), eaves = _HOUSE, 44
    wall, roof, window = (SLATE, STEEL, DUSK) if dark else (RUST, paint, SAND)
    pen, middle = Pen(width, height), width / 2
    pen.line([(middle + 36, eaves), (middle + 36, 5)], roof, 3)
    pen.disc(middle + 36, 5, 4, roof)
    pen.fill(placed(arc(0, 0, 1, 180, 360), middle, eaves, 52, dome - 4), roof)
    pen.fill(clipped(4, eaves - 8, width - 4, height + 10, 10), wall)
    pen.fill(rounded(12, eaves, width - 12, height + 20, 22), window)
    return pen.sprite()


@lru_cache(maxsize=1)
def _glow() -> Image.Image:
    pen = Pen(260, 220)
    pen.fill(rounded(42, 42, 218, 178, 56), GOLD)
    glow = Image.new("RGBA", (260, 220), GOLD)
    glow.putalpha(pen.sprite().getchannel("a").filter(ImageFilter.GaussianBlur(14)))
    return glow


@lru_cache(maxsize=1)
def _tick() -> Image.Image:
    pen = Pen(36, 36)
    pen.disc(18, 18, 18, NIGHT)
    pen.disc(18, 18, 16, MINT)
    pen.line([(9, 18), (16, 25), (27, 11)], NIGHT, 5)
    return pen.sprite()


def draw_cantina(picture: Cantina, reader: Reader) -> Canvas:
    """Its rivals wait across the table, under its sign."""
    height = 250
    canvas = Canvas(backdrops.card_table(height, 170, 3 * height, backdrops.FELT), reader)
    canvas.put(marks.plate(400, 52, 14, LEATHER, BRASS), MIDDLE, 34)
    canvas.write(picture.name, MIDDLE, 33, GOLD, 376, 36)
    for place, rival in enumerate(picture.rivals):
        x = MIDDLE + (place - (len(picture.rivals) - 1) / 2) * 170
        canvas.put(face(canvas, rival, {}, 140), x, 138)
        canvas.pill(rival.name, x, 222, NIGHT, CREAM, 160, 28)
    return canvas


def draw_triumph(picture: Triumph, reader: Reader, avatars: Avatars) -> Canvas:
    height, floor = 340, 256
    canvas = Canvas(backdrops.stage(height, 56, floor, festive=True), reader)
    canvas.write(picture.heading, MIDDLE, 32, GOLD, WIDTH - 24, 42)
    canvas.put(marks.step(240, 50, GOLD), MIDDLE, floor - 25)
    canvas.write(picture.winner.name, MIDDLE, floor - 21, NIGHT, 220, 30)
    canvas.put(face(canvas, picture.winner, avatars, 104), MIDDLE, 156)
    canvas.put(marks.crown(68, 0), MIDDLE, 94)
    for place, droid in enumerate(picture.cast):
        x = MIDDLE + (place - (len(picture.cast) - 1) / 2) * 73
        canvas.put(face(canvas, droid, avatars, 68), x, floor + 43)
    return canvas
