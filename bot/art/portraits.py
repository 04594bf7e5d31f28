"""The cast's portraits, each on a square of 100 units of which a circle will be kept.

A phone shows a face at under 30 px, so each has its own outline and its own two colours.
"""

from collections.abc import Callable

from bot.art.palette import (
    BRASS,
    BRONZE,
    CREAM,
    CYAN,
    DUSK,
    GOLD,
    GREEN,
    LEATHER,
    MINT,
    MIST,
    NIGHT,
    RED,
    RUST,
    SAND,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    WINE,
    Ink,
)
from bot.art.pen import Pen
from bot.art.shapes import (
    Shape,
    arc,
    clipped,
    mirrored,
    placed,
    polar,
    regular,
    rounded,
    star,
    turned,
)

_ORANGE, _SKY, _PINK = (255, 140, 52), (140, 204, 255), (255, 120, 188)
_LEAF, _PORCELAIN = (168, 208, 120), (244, 246, 255)
_EDGE = 2.2


def _ground(pen: Pen, ink: Ink) -> None:
    pen.fill(clipped(0, 0, 100, 100), ink)


def _part(pen: Pen, shape: Shape, ink: Ink) -> None:
    pen.fill(shape, ink)
    _stroke(pen, [*shape, shape[0]])


def _stroke(pen: Pen, shape: Shape, ink: Ink = NIGHT, width: float = _EDGE) -> None:
    """A line with round corners and ends."""
    pen.line(shape, ink, width)
    for x, y in shape:
        pen.disc(x, y, width / 2 - 0.2, ink)


def _knob(pen: Pen, x: float, y: float, radius: float, ink: Ink) -> None:
    pen.disc(x, y, radius + _EDGE, NIGHT)
    pen.disc(x, y, radius, ink)


def _pupil(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.disc(x, y, radius, NIGHT)
    pen.disc(x - radius * 0.35, y - radius * 0.35, radius * 0.33, CREAM)


def _whole(right_half: Shape) -> Shape:
    """Across is measured from the middle, here and in `_pair`."""
    return placed(mirrored(right_half), 50, 0, 1, 1)


def _pair(right_one: Shape) -> list[Shape]:
    return [placed(right_one, 50, 0, side, 1) for side in (-1, 1)]


def wimble(pen: Pen) -> None:
    """A light bulb, peeping over its cards."""
    _ground(pen, TEAL)
    _stroke(pen, [(50, 24), *arc(57, 19, 7, 180, 320)], SILVER)
    _knob(pen, 65, 18, 2.8, GOLD)
    _part(pen, clipped(17, 48, 83, 60, 3), SILVER)
    _part(pen, _whole([*arc(0, 49, 27, -90, 50), (12, 80), (12, 100)]), MINT)
    _part(pen, rounded(33, 70, 67, 78, 3), SILVER)
    for x in (38.5, 61.5):
        _knob(pen, x, 49, 9, CREAM)
        _pupil(pen, x + 2.5, 50, 4.4)
    for brow in _pair([(5, 30), (10, 33.5), (17, 35)]):
        _stroke(pen, brow, width=2.6)
    _stroke(pen, [(41 + 3 * n, 65.5 - 2.5 * (n % 2)) for n in range(7)], width=2)
    _part(pen, [(79, 28), *arc(80, 38, 3.8, -20, 200)], CYAN)
    for tilt in (-28, 28, 0):
        _part(pen, placed(turned(clipped(-9, -36, 9, -8, 3), tilt), 50, 112, 1, 1), CREAM)
    pen.fill(regular(50, 85, 4.5, 4), RED)


def dibbet(pen: Pen) -> None:
    """All grin, under a propeller."""
    _ground(pen, _SKY)
    _part(pen, rounded(30, 79, 70, 110, 8), RUST)
    _stroke(pen, [(50, 20), (50, 32)], width=3.5)
    for blade, ink in zip(_pair([(0, 20), *arc(15, 20, 4, -100, 100)]), (RED, GOLD), strict=True):
        _part(pen, blade, ink)
    _knob(pen, 50, 20, 1.6, CREAM)
    _part(pen, rounded(13, 46, 87, 64, 5), SILVER)
    _part(pen, rounded(20, 30, 80, 79, 14), _ORANGE)
    for x in (37, 63):
        _knob(pen, x, 45, 6, CREAM)
        _pupil(pen, x, 45, 4)
    _part(pen, placed(arc(0, 0, 1, 0, 180), 50, 57, 21, 16), WINE)
    pen.fill(placed(arc(0, 0, 1), 50, 68.5, 9, 3.5), _PINK)
    for tooth in _pair(clipped(0, 57, 7, 63)):
        _part(pen, tooth, CREAM)


def zindle(pen: Pen) -> None:
    """Rebuilt by itself too often: odd eyes, loose wires and a spark."""
    _ground(pen, VIOLET)
    _part(pen, rounded(32, 86, 68, 110, 6), _PINK)
    _stroke(pen, [(50 + 6 * (-1) ** n, 72 + 2.8 * n) for n in range(6)], SILVER)
    _stroke(pen, [(36, 32), (38, 25), (30, 25), (32, 19)], CYAN, 2.6)
    _stroke(pen, [(48, 30), (51, 24), (44, 20), (48, 13)], CYAN, 2.6)
    _stroke(pen, [(62, 28), (64, 21)], SILVER, 2.6)
    pen.fill(star(65, 19, 8, 3.4, 6), GOLD)
    _part(pen, [(17, 40), (23, 33), (76, 27), (83, 33), (61, 75), (45, 77)], _PINK)
    _knob(pen, 62, 44, 11.5, GOLD)
    pen.line([polar(62, 44, turn / 85, turn) for turn in range(0, 820, 20)], NIGHT, 2.1)
    _knob(pen, 36, 46, 5.5, CREAM)
    _pupil(pen, 37, 45, 3)
    _part(pen, [(42, 61), (60, 62), (56, 69), (47, 69)], CREAM)
    _stroke(pen, [(51, 62), (51, 69)], width=1.5)


def brazzo(pen: Pen) -> None:
    """A showman, whose moustache is bolted on."""
    _ground(pen, GOLD)
    _part(pen, rounded(22, 80, 78, 110, 12), CREAM)
    _part(pen, rounded(27, 28, 73, 79, 17), RED)
    for shape in (clipped(-16, -19, 16, 0, 3), rounded(-29, -2, 29, 4, 3)):
        _part(pen, placed(turned(shape, -9), 49, 31, 1, 1), SLATE)
    pen.fill(placed(turned(clipped(-15, -8, 15, -3), -9), 49, 31, 1, 1), CREAM)
    _knob(pen, 60, 46, 6, CREAM)
    _pupil(pen, 59, 46.5, 3.4)
    _stroke(pen, arc(39, 52, 7, 220, 320), width=3.2)
    _part(pen, placed(arc(0, 0, 1, 0, 180), 50, 66, 9, 7), CREAM)
    curl: Shape = [(0, 58), (7, 56), (15, 59), (23, 60), (29, 57), (32, 50), (35, 58), (30, 65)]
    for half in _pair([*curl, (20, 69), (9, 68), (0, 64)]):
        _part(pen, half, LEATHER)
    _knob(pen, 50, 59, 2.2, SILVER)
    for half in _pair([(0, 84), (12, 79), (12, 89)]):
        _part(pen, half, VIOLET)


def ossel(pen: Pen) -> None:
    """An hourglass, half asleep."""
    _ground(pen, GREEN)
    for post in _pair(clipped(25, 24, 29, 84)):
        _part(pen, post, BRASS)
    bulb = placed(arc(0, 0, 1, 0, 70), 0, 41, 24, 22)
    _part(pen, _whole([(24, 24), *bulb, (4, 65), (15, 70), (21, 77), (22, 84)]), _SKY)
    _part(pen, _whole([(24, 30), *bulb, (4, 65)]), SAND)
    pen.fill(_whole([(1, 63), (1, 74), (15, 83)]), GOLD)
    _part(pen, rounded(19, 18, 81, 26, 4), BRONZE)
    _part(pen, rounded(19, 82, 81, 96, 4), BRONZE)
    for x in (39, 61):
        _knob(pen, x, 42, 6.5, CREAM)
        pen.disc(x, 43, 3.6, NIGHT)
        _part(pen, arc(x, 42, 7.6, 180, 360), RUST)
    _stroke(pen, [(46, 55), (54, 55)])


def tuckett(pen: Pen) -> None:
    """A strongbox in a clerk's eyeshade, with one more coin going in."""
    _ground(pen, WINE)
    _knob(pen, 50, 21, 9, GOLD)
    pen.fill(regular(50, 20, 5, 4), BRASS)
    _part(pen, rounded(34, 76, 66, 100, 3), STEEL)
    _part(pen, rounded(22, 27, 78, 81, 6), SILVER)
    for x in (38, 62):
        _knob(pen, x, 49, 6.5, GOLD)
        _pupil(pen, x - 3, 50, 3.2)
    _part(pen, _whole([(28, 32), (36, 46), (18, 44), (0, 43)]), _LEAF)
    _part(pen, clipped(22, 30, 78, 35), GREEN)
    _knob(pen, 50, 68, 7, BRASS)
    pen.disc(50, 66, 2.8, NIGHT)
    pen.fill(_whole([(1, 66), (2.6, 73)]), NIGHT)
    for x in (29, 71):
        for y in (63, 74):
            pen.disc(x, y, 1.8, STEEL)


def korrow(pen: Pen) -> None:
    """A furnace with horns."""
    _ground(pen, RED)
    _part(pen, rounded(10, 74, 90, 120, 16), DUSK)
    for horn in _pair([(20, 46), (30, 42), (33, 33), (29, 24), (19, 16), (22, 27), (14, 33)]):
        _part(pen, horn, CREAM)
    _part(pen, _whole([(12, 28), (23, 40), (23, 64)]), STEEL)
    _part(pen, _whole([(5, 24), (5, 38), (0, 43)]), MIST)
    for eye in _pair([(4, 49), (19, 41), (19, 50), (15, 54), (6, 54)]):
        _part(pen, eye, GOLD)
    for x in (39, 61):
        pen.disc(x, 49.5, 2.4, NIGHT)
    _part(pen, _whole([(12, 60), (16, 56), (29, 56), (29, 73), (19, 85)]), SLATE)
    _part(pen, rounded(32, 66, 68, 78, 3), _ORANGE)
    for bar in (39, 46.3, 53.6, 61):
        pen.line([(bar, 66), (bar, 78)], NIGHT, 2.6)


def quoin(pen: Pen) -> None:
    """A cut stone, with no mouth to give it away."""
    _ground(pen, DUSK)
    pen.ring(50, 46, 33, GOLD, 2)
    _part(pen, _whole([(0, 80), (34, 56), (25, 82), (36, 100)]), VIOLET)
    for trim in _pair([(33, 58), (5, 94)]):
        pen.line(trim, GOLD, 2)
    head: Shape = [(0, 13), (18, 20), (25, 42), (14, 70), (0, 84)]
    _part(pen, _whole(head), _PORCELAIN)
    pen.fill(placed(head, 50, 0, 1, 1), MIST)
    pen.fill(placed([(0, 13), (18, 20), (25, 42), (0, 37)], 50, 0, 1, 1), SILVER)
    _stroke(pen, _whole(head))
    for eye in _pair([(4, 48), (7, 44), (20, 43), (16, 50)]):
        _part(pen, eye, CYAN)
    _part(pen, placed(regular(0, 0, 1, 4), 50, 29, 4.5, 7), GOLD)


PORTRAITS: dict[str, Callable[[Pen], None]] = {
    "wimble": wimble,
    "dibbet": dibbet,
    "zindle": zindle,
    "brazzo": brazzo,
    "ossel": ossel,
    "tuckett": tuckett,
    "korrow": korrow,
    "quoin": quoin,
}
