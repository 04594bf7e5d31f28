"""Kessel's Sand and Blood cards and its Left and Right dice, each 100 units by 140."""

from math import sin

from bot.art import dice
from bot.art.emblems import emblem, imposter, sylop
from bot.art.legends import Legend
from bot.art.palette import BRASS, CREAM, GOLD, NIGHT, RED, RUST, SAND, WINE, Ink
from bot.art.pen import Pen
from bot.art.shapes import Shape, arc, clipped, mirrored, placed, rounded
from sabacc.cards import Card

_SPECIALS = {7: imposter, 8: sylop}


def _dome(inset: float) -> Shape:
    return [
        *arc(40, 40, 40 - inset, 180, 270),
        *arc(60, 40, 40 - inset, 270, 360),
        (100 - inset, 140 - inset),
        (inset, 140 - inset),
    ]


def _shield(inset: float) -> Shape:
    half = [(50 - inset, inset), (50 - inset, 114 - inset * 0.6), (0, 140 - inset * 1.1)]
    return placed(mirrored(half), 50, 0, 1, 1)


def _sand_blank(pen: Pen, legend: Legend) -> None:
    pen.fill(_dome(0), CREAM)
    pen.fill(_dome(3), SAND)
    dune = [(x, 106 + 3.5 * sin(x / 13)) for x in range(3, 98, 2)]
    pen.fill([*dune, (97, 137), (3, 137)], RUST)
    if pen.can_letter(26):
        pen.text(50, 123, legend.side, 26, CREAM, 82)


def _blood_blank(pen: Pen, legend: Legend) -> None:
    pen.fill(_shield(0), RED)
    pen.fill(_shield(3), WINE)
    pen.fill([(3, 3), (97, 3), (97, 29), (50, 36), (3, 29)], RED)
    if pen.can_letter(26):
        pen.text(50, 17, legend.side, 26, CREAM, 84)


def _value(pen: Pen, value: int, name: str, y: float, ink: Ink, ground: Ink) -> None:
    if value not in _SPECIALS:
        pen.text(50, y, str(value), 84, ink, 80)
    elif pen.can_letter(21):
        _SPECIALS[value](pen, 50, y - 9, 28, ink, ground)
        pen.text(50, y + 28, name, 21, ink, 86)
    else:
        _SPECIALS[value](pen, 50, y, 34, ink, ground)


def sand(pen: Pen, card: Card, legend: Legend) -> None:
    _sand_blank(pen, legend)
    pen.disc(45, 17, 7.5, RUST)
    pen.disc(60, 19, 4, RUST)
    _value(pen, card.value, legend.name, 63, NIGHT, SAND)


def blood(pen: Pen, card: Card, legend: Legend) -> None:
    _blood_blank(pen, legend)
    emblem(pen, "drop", 50, 121, 10, RED)
    _value(pen, card.value, legend.name, 73, CREAM, WINE)


def sand_back(pen: Pen, legend: Legend) -> None:
    _sand_blank(pen, legend)
    pen.disc(50, 54, 38, RUST)
    pen.ring(50, 54, 34, SAND, 1.5)
    emblem(pen, "suns", 49, 51, 19, GOLD)
    for y, reach in ((68, 22), (75, 13)):
        pen.line([(50 - reach, y), (50 + reach, y)], SAND, 2.5)


def blood_back(pen: Pen, legend: Legend) -> None:
    _blood_blank(pen, legend)
    pen.disc(50, 80, 37, RED)
    pen.ring(50, 80, 33, WINE, 1.5)
    emblem(pen, "drop", 50, 78, 23, CREAM)


def die_face(pen: Pen, card: Card, legend: Legend) -> None:
    """Left is light and Right is dark. A large one has a signpost that points its own way."""
    side, _, kind = card.suit.partition("-")
    finish, way = (dice.IVORY, -1) if side == "left" else (dice.ONYX, 1)
    if kind == "d6":
        dice.cube(pen, str(card.value), finish)
    elif card.value in _SPECIALS:
        dice.polyhedron(dice.D8, pen, "", finish)
        _SPECIALS[card.value](pen, 50, 50, 24, finish.mark, finish.face)
        if pen.can_letter(21):
            pen.fill(clipped(0, 77, 100, 103, 5), GOLD)
            pen.text(50, 90, legend.name, 21, NIGHT, 90)
    else:
        dice.polyhedron(dice.D8, pen, str(card.value), finish)
    if pen.can_letter(25):
        post = placed([(-46, -15), (34, -15), (49, 0), (34, 15), (-46, 15)], 50, 123, way, 1)
        pen.fill(post, finish.face)
        pen.outline(post, finish.edge, 1.5)
        pen.text(50 - 3 * way, 123, legend.side, 25, finish.mark, 72)


def cup(pen: Pen, legend: Legend) -> None:
    """Upturned, over a die that only its owner may see."""
    pen.fill([(20, 14), (80, 14), (96, 120), (4, 120)], BRASS)
    pen.fill([(25, 20), (75, 20), (89, 114), (11, 114)], RUST)
    pen.fill(rounded(0, 108, 100, 128, 8), GOLD)
    emblem(pen, "spark", 50, 62, 22, GOLD)
