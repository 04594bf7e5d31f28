"""A heading, the winners' names, a row for each place, and a box for each highlight."""

from bot.art import backdrops, marks
from bot.art.canvas import MIDDLE, WIDTH, Canvas
from bot.art.font import SMALLEST_IN_EMBED
from bot.art.palette import BONE, CREAM, CYAN, DUSK, GOLD, LEATHER, SLATE
from bot.art.sprites import fitting
from bot.screens.picture import Line, Picture
from sabacc.sentences import Reader, Sentence
from sabacc.words import joined

_CHAMPION = Sentence("CHAMPION")
_MARGIN = 18
_ROOM = WIDTH - 2 * _MARGIN
_HEADING, _CROWN, _ROW, _HIGHLIGHT, _CARDS = 86, 108, 46, 80, 84  # their heights


def draw(picture: Picture, reader: Reader) -> Canvas:
    heading, *rest = picture.lines
    champions = joined(" & ", (line.name for line in rest if line.winner))
    places = [line for line in rest if line.place]
    highlights = [line for line in rest if not line.place]
    height = _HEADING + _CROWN * bool(champions) + _ROW * len(places) + _MARGIN
    height += sum(map(_height, highlights))
    canvas = Canvas(backdrops.lit(backdrops.CANTINA, height), reader)
    canvas.write(heading.name, MIDDLE, 30, CREAM, _ROOM, 34)
    canvas.write(heading.note, MIDDLE, 64, BONE, _ROOM, SMALLEST_IN_EMBED)
    top = _HEADING
    if champions:
        canvas.put(marks.plate(_ROOM, _CROWN - 10, 14, LEATHER, GOLD), MIDDLE, top + 49)
        for x in (66, WIDTH - 66):
            canvas.put(marks.crown(60), x, top + 49)
        canvas.write(_CHAMPION, MIDDLE, top + 22, BONE, size=SMALLEST_IN_EMBED)
        size = 52 if canvas.width_of(champions, 52) < 400 else 30
        canvas.write(champions, MIDDLE, top + 62, GOLD, 400, size)
        top += _CROWN
    for line in places:
        y, ink = top + _ROW / 2, GOLD if line.winner else CREAM
        canvas.put(marks.place(line.place, line.winner), _MARGIN + 22, y)
        canvas.write(line.name, _MARGIN + 56, y, CREAM, 360, 30, "left")
        canvas.write(line.note, WIDTH - _MARGIN, y, ink, 130, 30, "right")
        top += _ROW
    for line in highlights:
        _draw_highlight(canvas, line, top)
        top += _height(line)
    return canvas


def _height(highlight: Line) -> int:
    return _HIGHLIGHT + _CARDS * bool(highlight.slots)


def _draw_highlight(canvas: Canvas, line: Line, top: int) -> None:
    box, count = _height(line) - 22, len(line.slots)
    canvas.put(marks.plate(_ROOM, box, 14, DUSK, SLATE), MIDDLE, top + 22 + box / 2)
    canvas.pill(line.name, MIDDLE, top + 22, CYAN, size=SMALLEST_IN_EMBED)
    canvas.write(line.note, MIDDLE, top + 56, CREAM, _ROOM - 20, 26)
    width = fitting(count, _ROOM - 8, 52)
    for number, slot in enumerate(line.slots):
        canvas.lay(slot.thing, width, MIDDLE + (number - (count - 1) / 2) * (width + 4), top + 116)
