"""Outlines, as lists of points. Angles are in degrees, clockwise from the right."""

from collections.abc import Iterable
from math import cos, radians, sin

Point = tuple[float, float]
Shape = list[Point]


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * cos(radians(angle)), y + radius * sin(radians(angle))


def arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Shape:
    return [polar(x, y, radius, angle) for angle in range(start, end + 1, 10)]


def regular(x: float, y: float, radius: float, sides: int, first: float = -90) -> Shape:
    return [polar(x, y, radius, first + 360 * n / sides) for n in range(sides)]


def star(x: float, y: float, outer: float, inner: float, points: int) -> Shape:
    return [
        polar(x, y, inner if n % 2 else outer, 180 * n / points - 90) for n in range(2 * points)
    ]


def clipped(left: float, top: float, right: float, bottom: float, cut: float = 0) -> Shape:
    return [
        *((left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)),
        *((right, bottom - cut), (right - cut, bottom), (left + cut, bottom), (left, bottom - cut)),
    ]


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> Shape:
    return [
        *arc(left + radius, top + radius, radius, 180, 270),
        *arc(right - radius, top + radius, radius, 270, 360),
        *arc(right - radius, bottom - radius, radius, 0, 90),
        *arc(left + radius, bottom - radius, radius, 90, 180),
    ]


def placed(shape: Iterable[Point], x: float, y: float, across: float, down: float) -> Shape:
    """Scaled about the origin, which then moves to (x, y). A negative scale mirrors."""
    return [(x + a * across, y + b * down) for a, b in shape]


def turned(shape: Shape, angle: float) -> Shape:
    """About the origin."""
    a, b = polar(0, 0, 1, angle)
    return [(x * a - y * b, x * b + y * a) for x, y in shape]


def mirrored(half: Shape) -> Shape:
    return half + [(-x, y) for x, y in reversed(half)]
