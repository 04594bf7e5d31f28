"""Suit marks and emblems. Each is a few shapes that reach about 1 from the origin."""

from bot.art.palette import Ink
from bot.art.pen import Pen
from bot.art.shapes import Shape, arc, clipped, mirrored, placed, regular, star

_HEART = mirrored([*arc(0.48, -0.4, 0.5, 200, 400), (0, 0.98)])
_STEM = mirrored([(0.06, 0.1), (0.13, 0.7), (0.38, 1)])
_EYE = [(0.16, 0.14), (0.3, -0.14), (0.76, -0.24), (0.64, 0.1), (0.4, 0.2)]
_HAT = [(0, -0.85), (0.27, 0), (0.55, -0.4), (1, -0.25), (0.7, -0.05), (0.58, 0.55)]

_EMBLEMS: dict[str, list[Shape]] = {
    "circle": [arc(0, 0, 0.92)],
    "square": [clipped(-0.82, -0.82, 0.82, 0.82)],
    "triangle": [regular(0, 0.27, 1.2, 3)],
    "heart": [_HEART],
    "spade": [placed(_HEART, 0, -0.2, 0.92, -0.85), _STEM],
    "club": [
        *(arc(x, y, 0.45) for x, y in regular(0, -0.04, 0.54, 3)),
        arc(0, 0, 0.25),
        _STEM,
    ],
    "diamond": [mirrored([(0, -1.05), (0.36, -0.48), (0.8, 0), (0.36, 0.48), (0, 1.05)])],
    "joker": [
        mirrored(_HAT),
        clipped(-0.62, 0.66, 0.62, 0.9),
        *(arc(x, y, 0.15) for x, y in [(-1.04, -0.16), (0, -0.9), (1.04, -0.16)]),
    ],
    "drop": [[(0, -1), *arc(0, 0.34, 0.66, -30, 210)]],
    "suns": [arc(-0.3, 0.6, 0.95, 180, 360), arc(1, -0.35, 0.33)],
    "spark": [star(0, 0, 1, 0.28, 4)],
}
_MASK = mirrored(
    [(0, -0.34), (0.4, -0.52), (1.08, -0.66), (0.96, 0.1), (0.7, 0.48), (0.32, 0.56), (0, 0.3)]
)


def emblem(pen: Pen, name: str, x: float, y: float, radius: float, ink: Ink) -> None:
    for shape in _EMBLEMS[name]:
        pen.fill(placed(shape, x, y, radius, radius), ink)


def imposter(pen: Pen, x: float, y: float, radius: float, ink: Ink, ground: Ink) -> None:
    """A mask."""
    pen.fill(placed(_MASK, x, y, radius, radius), ink)
    for side in (-1, 1):
        pen.fill(placed(_EYE, x, y, side * radius, radius), ground)


def sylop(pen: Pen, x: float, y: float, radius: float, ink: Ink, ground: Ink) -> None:
    """A ring crossed by a comet: the sign for nothing."""
    pen.ring(x, y, radius * 0.8, ink, radius * 0.22)
    for girth, colour in ((0.32, ground), (0.16, ink)):
        comet = [(0.86, -0.86), (girth, girth), (-0.86, 0.86), (-girth, -girth)]
        pen.fill(placed(comet, x, y, radius, radius), colour)
