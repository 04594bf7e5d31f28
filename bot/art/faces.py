"""A person's face: their avatar, portrait or initial, in a ring of their seat's colour."""

from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

from bot.art import marks
from bot.art.canvas import Canvas
from bot.art.palette import CYAN, NIGHT, SEATS, STEEL, Ink
from bot.art.pen import Pen
from bot.art.portraits import PORTRAITS
from bot.art.shapes import Point, rounded
from bot.screens.picture import Person

Avatars = Mapping[int, bytes]  # by user


def draw_face(
    canvas: Canvas,
    person: Person,
    avatars: Avatars,
    width: int,
    at: Point,
    *,
    grey: bool = False,
) -> None:
    """A crown sits low and askew, since a table has little room above a face."""
    x, y = at
    canvas.put(face(canvas, person, avatars, width, grey=grey), x, y)
    if person.crowned:
        canvas.put(marks.crown(16 + width * 2 // 5, -24), x - width * 0.17, y - width * 0.4)


def face(
    canvas: Canvas, person: Person, avatars: Avatars, width: int, *, grey: bool = False
) -> Image.Image:
    ink = STEEL if grey else SEATS[person.seat % len(SEATS)]
    if person.persona:
        return _portrait(person.persona, ink, width, grey)
    if person.droid:
        return _droid(ink, width)
    if avatar := avatars.get(person.user_id or 0):
        return _avatar(avatar, ink, width, grey)
    initial = next((c for c in canvas.reader.word(person.name) if c.isalnum()), "?")
    return _initial(initial.upper(), ink, width)


def _disc(ink: Ink, width: int) -> Pen:
    pen = Pen(100, 100, width / 100)
    pen.disc(50, 50, 50, NIGHT)
    pen.disc(50, 50, 47, ink)
    return pen


@lru_cache(maxsize=256)
def _initial(letter: str, ink: Ink, width: int) -> Image.Image:
    pen = _disc(ink, width)
    pen.text(50, 50, letter, 64, NIGHT, 62)
    return pen.sprite()


@lru_cache(maxsize=32)
def _droid(ink: Ink, width: int) -> Image.Image:
    pen = _disc(ink, width)
    pen.line([(50, 16), (50, 34)], NIGHT, 5)
    pen.disc(50, 16, 6, NIGHT)
    pen.fill(rounded(20, 30, 80, 78, 14), NIGHT)
    for x in (37, 63):
        pen.disc(x, 50, 7.5, CYAN)
    pen.line([(38, 67), (62, 67)], ink, 4)
    return pen.sprite()


@lru_cache(maxsize=32)
def _frame(ink: Ink, width: int) -> tuple[Image.Image, Image.Image]:
    """The ring, and the mask of what it holds."""
    hole = Pen(100, 100, width / 100)
    hole.disc(50, 50, 41, NIGHT)
    return _disc(ink, width).sprite(), hole.sprite().getchannel("a")


@lru_cache(maxsize=256)
def _portrait(persona: str, ink: Ink, width: int, grey: bool) -> Image.Image:
    pen = Pen(100, 100, width / 100)
    PORTRAITS[persona](pen)
    return _framed(pen.sprite().convert("RGBA"), ink, grey)


@lru_cache(maxsize=256)
def _avatar(jpeg: bytes, ink: Ink, width: int, grey: bool) -> Image.Image:
    image = Image.open(BytesIO(jpeg))
    return _framed(image.resize((width, width), Image.Resampling.HAMMING), ink, grey)


def _framed(image: Image.Image, ink: Ink, grey: bool) -> Image.Image:
    ring, hole = _frame(ink, image.width)
    image = ImageOps.grayscale(image) if grey else image
    return Image.composite(image.convert("RGBA").convert("RGBa"), ring, hole)
