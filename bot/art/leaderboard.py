"""A heading, the winners' names, a row for each place, and a framed box for each highlight."""

from PIL import Image

from bot.art import marks
from bot.art.layout import WIDTH, fitting, frame, row, table
from bot.art.lettering import Worded
from bot.art.palette import BONE, BRASS, CREAM, CYAN, GOLD, SLATE, Ink
from bot.art.pen import Pen, text_width
from bot.art.shapes import star

_MARGIN, _GAP = 18, 10
_ROOM = WIDTH - 2 * _MARGIN
_STEP = marks.BADGE + 4


def _words(words: str, size: int, ink: Ink, room: int = _ROOM) -> Image.Image:
    width = min(round(text_width(words, size)) + 4, room)
    pen = Pen(width, size + 10)
    pen.text(width / 2, size / 2 + 3, words, size, ink, width - 2)
    return pen.sprite()


def _crown(title: str, names: str) -> Image.Image:
    pen = Pen(_ROOM, 104)
    for y in (2, 102):
        pen.line([(0, y), (_ROOM, y)], GOLD, 3)
    for x in (34, _ROOM - 34):
        pen.fill(star(x, 52, 28, 12, 4), GOLD)
    pen.text(_ROOM / 2, 22, title, 22, BRASS, _ROOM)
    pen.text(_ROOM / 2, 62, names, 56, GOLD, _ROOM - 150)
    return pen.sprite()


def leaderboard(picture: Worded) -> Image.Image:
    heading, *rest = picture.lines
    pieces: list[tuple[Image.Image, int, int]] = []
    boxes = []
    top = _MARGIN

    def centred(piece: Image.Image) -> None:
        nonlocal top
        pieces.append((piece, (WIDTH - piece.width) // 2, top))
        top += piece.height

    centred(_words(heading.name, 34, CREAM))
    centred(_words(heading.note, 22, BONE))
    top += _GAP
    if champions := " & ".join(line.name for line in rest if line.winner and line.name):
        centred(_crown(picture.banner, champions))
        top += _GAP
    for line in (line for line in rest if line.place):
        score = _words(line.note, 30, GOLD if line.winner else CREAM)
        pieces.append((marks.badge(line.place, line.winner), _MARGIN, top))
        pieces.append((_words(line.name, 30, CREAM, 340), _MARGIN + _STEP + _GAP, top + 2))
        pieces.append((score, WIDTH - _MARGIN - score.width, top + 2))
        top += _STEP
    for line in (line for line in rest if not line.place):
        start = top = top + _GAP + marks.TAG // 2
        pieces.append((marks.tag(line.name, 160, CYAN), (WIDTH - 160) // 2, top - marks.TAG // 2))
        top += marks.TAG // 2 + _GAP // 2
        centred(_words(line.note, 26, CREAM, _ROOM - 2 * _GAP))
        if line.slots:
            room = _ROOM - 2 * _GAP
            size = fitting(len(line.slots), room, 64)
            pitch = min(size + 8, room // len(line.slots))
            cards, left = row(line.slots, size, pitch), (WIDTH - pitch * len(line.slots)) // 2
            pieces += [(piece, left + x, top + y) for piece, x, y in cards.pieces]
            top += cards.height + _GAP // 2
        top += _GAP // 2
        boxes.append((_MARGIN, start, WIDTH - _MARGIN, top))

    image = table(top + _MARGIN)
    for box in boxes:
        frame(image, box, SLATE, 7)
    for piece, x, y in pieces:
        image.paste(piece, (x, y))
    return image
