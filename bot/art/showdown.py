"""Every hand, numbered and named, in one column or two."""

from collections.abc import Sequence

from PIL import Image

from bot.art import marks
from bot.art.layout import WIDTH, Row, fitting, frame, row, table, wrapped
from bot.art.lettering import Line, Worded
from bot.art.palette import CREAM, GOLD, SLATE
from bot.art.pen import text_width

_MARGIN, _GAP, _PAD = 6, 4, 5
_FULL = WIDTH - 2 * _MARGIN
_HALF = (_FULL - _GAP) // 2
_INDENT = marks.BADGE + 2
_MOST_IN_HALF, _MOST_IN_FULL = 5, 12


def _room(width: int) -> int:
    return width - _INDENT - 3


def _shelves(lines: Sequence[Line]) -> list[list[int]]:
    """The lines that stand side by side. A long hand has a shelf to itself."""
    shelves: list[list[int]] = []
    waiting = False
    for n in range(len(lines)):
        short = _width(lines, n) == _HALF
        if short and waiting:
            shelves[-1].append(n)
        else:
            shelves.append([n])
        waiting = short and not waiting
    return shelves


def _width(lines: Sequence[Line], n: int) -> int:
    longest = max(len(line.slots) for line in lines)
    # A few long hands read better in one column of large cards.
    columns = len(lines) > 4 or longest <= max(len(lines), 3)
    return _HALF if columns and len(lines[n].slots) <= _MOST_IN_HALF else _FULL


def _rows(line: Line, size: int, width: int) -> list[Row]:
    spare = size // 2 if any(slot.caption for slot in line.slots) else size // 10
    return [
        row(slots, size, min(size + spare, _room(width) // max(len(slots), 1)))
        for slots in wrapped(line.slots, _MOST_IN_FULL)
    ]


def showdown(picture: Worded) -> Image.Image:
    lines = picture.lines
    widths = [_width(lines, n) for n in range(len(lines))]
    shelves = _shelves(lines)
    # One size for all, and smaller as the picture grows: Discord shrinks a tall one.
    largest = {1: 96, 2: 96, 3: 78, 4: 64}.get(len(shelves), 42)
    size = min(
        fitting(len(line.slots), _room(width), largest)
        for line, width in zip(lines, widths, strict=True)
    )
    rows = [_rows(line, size, width) for line, width in zip(lines, widths, strict=True)]

    boxes, top = {}, _MARGIN
    for shelf in shelves:
        # A tag sits astride the frame, and needs room on both sides of it.
        extra = marks.TAG // 2 if any(lines[n].name for n in shelf) else 0
        top += extra
        height = extra + _PAD + max(sum(r.height + _PAD for r in rows[n]) for n in shelf)
        for column, n in enumerate(shelf):
            left = _MARGIN + column * (_HALF + _GAP)
            boxes[n] = (left, top, left + widths[n], top + height), top + extra + _PAD
        top += height + _GAP

    image = table(top - _GAP + _MARGIN, stars=False)
    for n, (box, y) in boxes.items():
        left, winner = box[0], lines[n].winner
        frame(image, box, GOLD if winner else SLATE, 7)
        image.paste(
            marks.badge(lines[n].place or n + 1, winner),
            (left + 2, y + rows[n][0].middle - marks.BADGE // 2),
        )
        if words := lines[n].name:
            width = min(round(text_width(words, 20)) + 20, _room(_HALF))
            tag = marks.tag(words, width, GOLD if winner else CREAM)
            image.paste(tag, (left + _INDENT, box[1] - marks.TAG // 2))
        for cards in rows[n]:
            cards.paste(image, left + _INDENT, y)
            y += cards.height + _PAD
    return image
