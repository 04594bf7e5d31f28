"""The middle of the table: its piles and dice, and beside or below them the pot."""

from bot.art import marks
from bot.art.canvas import MIDDLE, Canvas
from bot.art.palette import CREAM, GOLD
from bot.art.sprites import fitting
from bot.screens.picture import Back, Centre, Thing
from sabacc.cards import Die

_NARROW, _WIDE = 204, 290  # the room for each of the two parts
_POT, _NOTE = 38, 24  # their heights
_PEEK = 0.42  # how much shows of a draw pile that lies under its discards

Placed = tuple[Thing, int, float, float]  # a width, and a place from the left and the middle


def draw_centre(canvas: Canvas, centre: Centre, top: int, bottom: int, *, narrow: bool) -> None:
    """If it is `narrow`, there are seats on both sides of it."""
    words = _POT * bool(centre.pot) + _NOTE * len(centre.notes)
    room, middle = _NARROW if narrow else _WIDE, (top + bottom) / 2
    tallest = bottom - top - 6 - words * narrow
    things, width = _laid_out(centre, room, fitting(1, tallest / 1.4 + 4, 64))
    height = 1.4 * max((size for _, size, _, _ in things), default=0)
    if narrow:
        left, y = MIDDLE - width / 2, middle - words / 2
        _draw_words(canvas, centre, MIDDLE, y + height / 2 + 3, room)
    else:
        beside = min(_width_of_words(canvas, centre), room)
        left, y = MIDDLE - (width + (beside and beside + 24)) / 2, middle
        _draw_words(canvas, centre, left + width + 24 + beside / 2, middle - words / 2, room)
    for thing, size, across, down in things:
        canvas.lay(thing, size, left + across, y + down)


def _laid_out(centre: Centre, room: int, size: int) -> tuple[list[Placed], float]:
    """The things from left to right, and how wide they are."""
    things: list[Placed] = []
    x = 0.0

    def add(thing: Thing, width: int, step: float) -> None:
        nonlocal x
        things.append((thing, width, x + width / 2, 0))
        x += step

    for top in centre.piles:
        tucked = isinstance(top, Back) and len(centre.piles) * (size + 8) > room + 8
        add(top, size, size * _PEEK if tucked else size + 8)
    if centre.piles and centre.dice and _are_plain(centre.dice):  # The last roll matters little.
        things += [(die, 38, x + 21, 42 * n - 21) for n, die in enumerate(centre.dice)]
        x += 48
    else:
        for die in centre.dice:
            add(die, 60, 66)
    return things, x - 8


def _are_plain(dice: tuple[Die, ...]) -> bool:
    return all(die.kind == "d6" for die in dice)


def _width_of_words(canvas: Canvas, centre: Centre) -> int:
    pot = canvas.width_of(centre.pot, _POT) + _POT if centre.pot else 0
    return max([pot, *map(canvas.width_of, centre.notes)])


def _draw_words(canvas: Canvas, centre: Centre, x: float, top: float, room: int) -> None:
    if centre.pot:
        size = _POT if canvas.width_of(centre.pot, _POT) <= room - _POT else 28
        width = canvas.write(centre.pot, x + _POT / 2, top + _POT / 2, GOLD, room - _POT, size)
        canvas.put(marks.chip(32), x - width / 2 - 3, top + _POT / 2)
        top += _POT
    for number, note in enumerate(centre.notes):
        canvas.write(note, x, top + _NOTE * (number + 0.5), CREAM, room)
