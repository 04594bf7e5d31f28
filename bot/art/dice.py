"""Dice, each in a square of 100 units."""

from typing import NamedTuple

from bot.art.emblems import emblem
from bot.art.palette import (
    BONE,
    BRASS,
    CREAM,
    CYAN,
    GOLD,
    NIGHT,
    RUST,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    Ink,
)
from bot.art.pen import Pen
from bot.art.shapes import Shape, regular, rounded
from bot.art.signed import numeral


class Finish(NamedTuple):
    face: Ink
    side: Ink
    edge: Ink
    mark: Ink


IVORY = Finish(CREAM, BONE, BRASS, NIGHT)
ONYX = Finish(TEAL, SLATE, CYAN, CREAM)
_GOLD = Finish(GOLD, BRASS, RUST, NIGHT)
_SILVER = Finish(SILVER, STEEL, CREAM, NIGHT)


class Solid(NamedTuple):
    """A die seen from above."""

    outline: Shape
    face: Shape
    edges: tuple[tuple[int, int], ...]  # from a corner of the face to one of the outline
    middle: float  # the numeral's centre, size and room
    size: float
    room: float


D4 = Solid(
    [(50, 3), (99, 94), (1, 94)], [(50, 3), (90, 86), (10, 86)], ((1, 1), (2, 2)), 60, 52, 40
)
D8 = Solid(regular(50, 50, 49, 6), regular(50, 50, 49, 3), (), 51, 52, 40)
D10 = Solid(
    [(50, 1), (97, 40), (97, 64), (50, 99), (3, 64), (3, 40)],
    [(50, 1), (84, 63), (50, 83), (16, 63)],
    ((1, 2), (2, 3), (3, 4)),
    51,
    44,
    42,
)
D12 = Solid(
    regular(50, 50, 49, 10),
    regular(50, 50, 38, 5),
    tuple((n, 2 * n) for n in range(5)),
    51,
    46,
    46,
)

# Places in a grid of three by three, read like a page.
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}


def _blank_cube(pen: Pen, finish: Finish) -> None:
    pen.fill(rounded(3, 2, 97, 98, 19), finish.edge)
    pen.fill(rounded(5, 4, 95, 96, 17), finish.side)
    pen.fill(rounded(7, 4, 93, 89, 16), finish.face)


def cube(pen: Pen, face: str, finish: Finish = IVORY) -> None:
    _blank_cube(pen, finish)
    if face not in _PIPS:
        pen.text(50, 47, face, 56, finish.mark, 72)
    for place in _PIPS.get(face, ""):
        row, column = divmod(int(place), 3)
        pen.disc(27 + 23 * column, 24 + 23 * row, 13 if face == "1" else 9, finish.mark)


def gold(pen: Pen, face: str) -> None:
    """Coruscant Shift's target number."""
    _blank_cube(pen, _GOLD)
    pen.text(50, 47, numeral(int(face)), 68 if pen.small else 60, _GOLD.mark, 76)


def silver(pen: Pen, face: str) -> None:
    """Coruscant Shift's target suit."""
    _blank_cube(pen, _SILVER)
    emblem(pen, face, 50, 47, 27, _SILVER.mark)


def polyhedron(solid: Solid, pen: Pen, face: str, finish: Finish = IVORY) -> None:
    if pen.small:  # Its facets would leave no room for a numeral that can be read.
        pen.fill(solid.outline, finish.face)
        pen.outline(solid.outline, finish.edge, 4)
        pen.text(50, solid.middle, face, 68, finish.mark, 70)
        return
    pen.fill(solid.outline, finish.side)
    pen.fill(solid.face, finish.face)
    for inner, outer in solid.edges:
        pen.line([solid.face[inner], solid.outline[outer]], finish.edge, 1.5)
    pen.outline(solid.face, finish.edge, 1.5)
    pen.outline(solid.outline, finish.edge, 2)
    pen.text(50, solid.middle, face, solid.size, finish.mark, solid.room)
