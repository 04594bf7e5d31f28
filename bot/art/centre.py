"""The middle of the table: its piles and dice, and beside or below them the pot."""

from typing import NamedTuple

from bot.art import marks
from bot.art.canvas import MIDDLE, Canvas
from bot.art.palette import CREAM, GOLD
from bot.art.sprites import WIDTHS, fitting
from bot.screens.picture import Back, Centre, Thing

_NARROW, _WIDE = 204, 290  # the room for each of the two parts
_POT, _NOTE = 38, 24  # their heights
_GAP = 8
_PEEK = 0.42  # how much shows of a draw pile that lies under its discards


class _Placed(NamedTuple):
    thing: Thing
    width: int
    x: float  # from the left of the first
    y: float = 0  # from the middle


def draw_centre(canvas: Canvas, centre: Centre, top: int, bottom: int, *, narrow: bool) -> None:
    """If it is `narrow`, there are seats on both sides of it."""
    words = _POT * bool(centre.pot) + _NOTE * (len(centre.notes) + len(centre.tokens))
    room, middle = _NARROW if narrow else _WIDE, (top + bottom) / 2
    card = fitting(1, (bottom - top - words * narrow + 2) / 1.4, 64)
    things = _laid_out(centre, room, card)
    width = max((each.x + each.width / 2 for each in things), default=0)
    if narrow:
        left, y = MIDDLE - width / 2, middle - words / 2
        _draw_words(canvas, centre, MIDDLE, y + card * 0.7 + 3, room)
    else:
        beside = min(_width_of_words(canvas, centre), room)
        left, y = MIDDLE - (width + (beside and beside + 24)) / 2, middle
        _draw_words(canvas, centre, left + width + 24 + beside / 2, middle - words / 2, room)
    for each in things:
        canvas.lay(each.thing, each.width, left + each.x, y + each.y)
    if centre.target:
        *_, number, suit = things
        below = y + number.y + (number.width + _NOTE) / 2
        canvas.write(centre.target, left + (number.x + suit.x) / 2, below, CREAM, 110)


def _laid_out(centre: Centre, room: int, card: int) -> list[_Placed]:
    things, x = [], 0.0
    crowded = len(centre.piles) * (card + _GAP) > room + _GAP
    for top in centre.piles:
        things.append(_Placed(top, card, x + card / 2))
        x += card * _PEEK if crowded and isinstance(top, Back) else card + _GAP
    for number, die in enumerate(centre.dice):
        if centre.target:  # Its name goes below.
            size = max(round(card * 0.85), WIDTHS[-1])
            things.append(_Placed(die, size, x + (number + 0.5) * (size + 4), -_NOTE / 2))
        elif not centre.piles:
            things.append(_Placed(die, card, x + number * (card + _GAP) + card / 2))
        else:  # The last roll matters little.
            size = round(card * 0.62)
            things.append(_Placed(die, size, x + size / 2, (number - 0.5) * (size + 4)))
    return things


def _width_of_words(canvas: Canvas, centre: Centre) -> int:
    pot = canvas.width_of(centre.pot, _POT) + _POT if centre.pot else 0
    tokens = (canvas.width_of(token) + _NOTE for token in centre.tokens)
    return max([pot, *map(canvas.width_of, centre.notes), *tokens])


def _draw_words(canvas: Canvas, centre: Centre, x: float, top: float, room: int) -> None:
    if centre.pot:
        size = _POT if canvas.width_of(centre.pot, _POT) <= room - _POT else 28
        width = canvas.write(centre.pot, x + _POT / 2, top + _POT / 2, GOLD, room - _POT, size)
        canvas.put(marks.chip(32), x - width / 2 - 3, top + _POT / 2)
        top += _POT
    for note in centre.notes:
        canvas.write(note, x, top + _NOTE / 2, CREAM, room)
        top += _NOTE
    for token in centre.tokens:
        width = canvas.write(token, x + _NOTE / 2, top + _NOTE / 2, CREAM, room - _NOTE)
        canvas.put(marks.tokens(1), x - width / 2 - 2, top + _NOTE / 2)
        top += _NOTE
