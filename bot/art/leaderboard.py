"""A heading, the winners' names, a row for each place, and a box for each highlight."""

from bot.art import backdrops, marks
from bot.art.canvas import MIDDLE, WIDTH, Canvas
from bot.art.font import SMALLEST_IN_EMBED
from bot.art.palette import BONE, CREAM, CYAN, DUSK, GOLD, LEATHER, SLATE
from bot.art.sprites import fitting
from bot.screens.picture import Highlight, Leaderboard
from sabacc.sentences import Reader, Sentence
from sabacc.words import joined

_CHAMPION = Sentence("CHAMPION")
_MARGIN = 18
_ROOM = WIDTH - 2 * _MARGIN
_HEADING, _CROWN, _ROW, _HIGHLIGHT, _CARDS = 86, 108, 46, 80, 84  # their heights


def draw(picture: Leaderboard, reader: Reader) -> Canvas:
    places, highlights = picture.places, picture.highlights
    champions = joined(" & ", (place.name for place in places if place.winner))
    height = _HEADING + _CROWN * bool(champions) + _ROW * len(places) + _MARGIN
    height += sum(map(_height, highlights))
    canvas = Canvas(backdrops.lit(backdrops.CANTINA, height), reader)
    canvas.write(picture.heading, MIDDLE, 30, CREAM, _ROOM, 34)
    canvas.write(picture.about, MIDDLE, 64, BONE, _ROOM, SMALLEST_IN_EMBED)
    top = _HEADING
    if champions:
        canvas.put(marks.plate(_ROOM, _CROWN - 10, 14, LEATHER, GOLD), MIDDLE, top + 49)
        for x in (66, WIDTH - 66):
            canvas.put(marks.crown(60), x, top + 49)
        canvas.write(_CHAMPION, MIDDLE, top + 22, BONE, size=SMALLEST_IN_EMBED)
        size = 52 if canvas.width_of(champions, 52) < 400 else 30
        canvas.write(champions, MIDDLE, top + 62, GOLD, 400, size)
        top += _CROWN
    for place in places:
        y, ink = top + _ROW / 2, GOLD if place.winner else CREAM
        canvas.put(marks.place(place.number, place.winner), _MARGIN + 22, y)
        canvas.write(place.name, _MARGIN + 56, y, CREAM, 360, 30, "left")
        canvas.write(place.score, WIDTH - _MARGIN, y, ink, 130, 30, "right")
        top += _ROW
    for highlight in highlights:
        _draw_highlight(canvas, highlight, top)
        top += _height(highlight)
    return canvas


def _height(highlight: Highlight) -> int:
    return _HIGHLIGHT + _CARDS * bool(highlight.cards)


def _draw_highlight(canvas: Canvas, highlight: Highlight, top: int) -> None:
    box, count = _height(highlight) - 22, len(highlight.cards)
    canvas.put(marks.plate(_ROOM, box, 14, DUSK, SLATE), MIDDLE, top + 22 + box / 2)
    canvas.pill(highlight.title, MIDDLE, top + 22, CYAN, size=SMALLEST_IN_EMBED)
    canvas.write(highlight.note, MIDDLE, top + 56, CREAM, _ROOM - 20, 26)
    width = fitting(count, _ROOM - 8, 52)
    for number, card in enumerate(highlight.cards):
        canvas.lay(card, width, MIDDLE + (number - (count - 1) / 2) * (width + 4), top + 116)
