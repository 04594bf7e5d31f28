"""Droids side by side, each with its portrait, name, level and reputation."""

from bot.art import backdrops, font, marks
from bot.art.canvas import MIDDLE, WIDTH, Canvas
from bot.art.faces import draw_face
from bot.art.font import SMALLEST
from bot.art.palette import CREAM, GOLD, MIST, NIGHT, SLATE
from bot.screens.picture import Gallery, Profile
from sabacc.sentences import Reader

_ROW, _GAP, _FACE = 148, 6, 84
_MOST_IN_ONE_COLUMN = 3


def draw(picture: Gallery, reader: Reader) -> Canvas:
    count = len(picture.profiles)
    columns = 1 if count <= _MOST_IN_ONE_COLUMN else 2
    canvas = Canvas(backdrops.lit(backdrops.CANTINA, -(-count // columns) * _ROW + _GAP), reader)
    for number, profile in enumerate(picture.profiles):
        row, column = divmod(number, columns)
        top = _GAP + row * _ROW
        if columns == 1:
            _draw_wide(canvas, profile, top)
        else:
            _draw_narrow(canvas, profile, _GAP + column * (MIDDLE - _GAP // 2), top)
    return canvas


def _draw_wide(canvas: Canvas, profile: Profile, top: int) -> None:
    width, height, start = WIDTH - 2 * _GAP, _ROW - _GAP, 156
    canvas.put(marks.plate(width, height, 16, NIGHT, SLATE), MIDDLE, top + height / 2)
    draw_face(canvas, profile.person, {}, 126, (80, top + height / 2))
    used = canvas.write(profile.person.name, start, top + 38, GOLD, 220, 38, "left")
    canvas.write(profile.level, start + used + 14, top + 42, MIST, 190, 26, "left")
    _write_lines(canvas, profile, start, top + 82, width - start - 6, 28)


def _draw_narrow(canvas: Canvas, profile: Profile, left: int, top: int) -> None:
    width, height, start = MIDDLE - _GAP * 3 // 2, _ROW - _GAP, left + _FACE + 18
    canvas.put(marks.plate(width, height, 16, NIGHT, SLATE), left + width / 2, top + height / 2)
    draw_face(canvas, profile.person, {}, _FACE, (left + 8 + _FACE / 2, top + 4 + _FACE / 2))
    room = left + width - 8 - start
    canvas.write(profile.person.name, start, top + 32, GOLD, room, 34, "left")
    canvas.write(profile.level, start, top + 63, MIST, room, align="left")
    _write_lines(canvas, profile, left + 12, top + 101, width - 24, SMALLEST)


def _write_lines(canvas: Canvas, profile: Profile, x: int, y: int, room: int, size: int) -> None:
    """Its reputation, on two lines at most."""
    first, *rest = font.wrapped(canvas.reader.word(profile.reputation), size, room)
    for number, line in enumerate((first, " ".join(rest))):
        canvas.write(line, x, y + number * (size + 2), CREAM, room, size, "left")
