"""Suit marks and emblems. Each is a few shapes that reach about 1 from the origin."""

from bot.art.palette import Ink
from bot.art.pen import Pen
from bot.art.shapes import Shape, arc, clipped, mirrored, placed, regular, star, turned

_HEART = mirrored([*arc(0.48, -0.4, 0.5, 200, 400), (0, 0.98)])
_STEM = mirrored([(0.06, 0.1), (0.13, 0.7), (0.38, 1)])
_EYE = [(0.16, 0.14), (0.3, -0.14), (0.76, -0.24), (0.64, 0.1), (0.4, 0.2)]
_HAT = [(0, -0.85), (0.27, 0), (0.55, -0.4), (1, -0.25), (0.7, -0.05), (0.58, 0.55)]
_SABER = [
    mirrored([(0, -1.3), (0.14, -1.05), (0.14, 0.44)]),
    clipped(-0.36, 0.44, 0.36, 0.62, 0.06),
    clipped(-0.11, 0.6, 0.11, 1.1),
    arc(0, 1.1, 0.18),
]
_PAN = [
    [(0, -0.62), (0.3, 0.1), (0.2, 0.1), (0, -0.38), (-0.2, 0.1), (-0.3, 0.1)],
    arc(0, 0.08, 0.38, 0, 180),
]


def _pierced(outline: Shape, *holes: Shape) -> Shape:
    """One path that visits each hole and returns the way it came, so the ground shows through."""
    return [point for loop in (outline, *holes) for point in (*loop, loop[0], outline[0])]


def _with_eyes(half: Shape, eye: Shape) -> Shape:
    return _pierced(mirrored(half), eye, placed(eye, 0, 0, -1, 1))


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
    "coins": [
        _pierced(arc(0, 0, 0.95), arc(0, 0, 0.78)),
        _pierced(arc(0, 0, 0.64), regular(0, 0, 0.32, 4)),
    ],
    "flasks": [
        clipped(-0.36, -1, 0.36, -0.8, 0.05),
        _pierced(
            mirrored([(0.22, -0.82), (0.22, -0.3), (0.85, 0.75), (0.72, 0.95)]),
            arc(0.16, 0.55, 0.15),
            arc(-0.12, 0.16, 0.1),
        ),
    ],
    "sabers": [turned(part, angle) for part in _SABER for angle in (-42, 42)],
    "staves": [
        _pierced(regular(0, -0.56, 0.5, 4), regular(0, -0.56, 0.2, 4)),
        clipped(-0.3, -0.08, 0.3, 0.08),
        mirrored([(0.13, -0.24), (0.13, 0.9), (0, 1.08)]),
    ],
    "crown": [
        mirrored([(0, -0.9), (0.36, -0.05), (1, -0.6), (0.75, 0.45)]),
        clipped(-0.75, 0.58, 0.75, 0.84),
    ],
    "tower": [
        mirrored(
            [
                *(
                    (0.15, -0.92),
                    (0.15, -0.64),
                    (0.38, -0.64),
                    (0.38, -0.92),
                    (0.68, -0.92),
                    (0.68, -0.35),
                ),
                *((0.46, -0.18), (0.54, 0.65), (0.78, 0.92), (0.18, 0.92), (0.18, 0.45), (0, 0.28)),
            ]
        )
    ],
    "scales": [
        mirrored(
            [
                (0, -1),
                (0.12, -0.72),
                (0.85, -0.72),
                (0.85, -0.56),
                (0.09, -0.56),
                (0.09, 0.66),
                (0.5, 0.92),
            ]
        ),
        *(placed(part, x, 0, 1, 1) for part in _PAN for x in (-0.74, 0.74)),
    ],
    "skull": [
        _with_eyes(
            [
                *arc(0, -0.15, 0.82, 270, 400),
                (0.45, 0.5),
                (0.45, 0.95),
                (0.22, 0.95),
                (0.22, 0.68),
                (0.11, 0.68),
                (0.11, 0.95),
            ],
            arc(0.35, -0.05, 0.23),
        )
    ],
    "hourglass": [
        _pierced(
            mirrored([(0.55, -0.8), (0.55, -0.5), (0.12, 0), (0.55, 0.5), (0.55, 0.8)]),
            mirrored([(0.38, -0.7), (0.38, -0.54), (0.24, -0.38)]),
        ),
        *(clipped(-0.74, y, 0.74, y + 0.2) for y in (-0.96, 0.76)),
    ],
    "horns": [
        _with_eyes(
            [
                (0.35, -0.42),
                (0.6, -0.62),
                (0.66, -1),
                (0.95, -0.55),
                (0.68, -0.12),
                (0.6, 0.42),
                (0, 1),
            ],
            [(0.1, 0.2), (0.52, -0.12), (0.42, 0.28)],
        )
    ],
    "star": [star(0, 0.08, 1.08, 0.45, 5)],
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
