"""The Sabacc deck and the playing cards, each 100 units by 140."""

from bot.art.emblems import emblem, sylop
from bot.art.legends import Legend
from bot.art.palette import (
    BONE,
    BRASS,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    MINT,
    NIGHT,
    RED,
    SLATE,
    TEAL,
    VIOLET,
    WINE,
    Ink,
)
from bot.art.pen import Pen
from bot.art.shapes import Shape, clipped, mirrored, placed, regular, rounded
from sabacc.cards import Card

# The coloured end of a Sabacc card, measured from the card's centre.
_CAP = mirrored([(29, 64), (44, 49), (44, 27), (24, 27), (19, 32)])
_TRACES = [(19, 47), (28, 47), (36, 39)], [(19, 54), (30, 54)]


def sabacc_outline(inset: float) -> Shape:
    return clipped(inset, inset, 100 - inset, 140 - inset, 19 - inset * 0.6)


def numeral(value: int) -> str:
    # A true minus is as wide as the plus; a hyphen is easily missed.
    return f"{value:+}".replace("-", "−") if value else "0"


def sabacc_blank(pen: Pen, face: Ink) -> None:
    pen.fill(sabacc_outline(0), BRASS)
    if pen.small:
        pen.fill(sabacc_outline(3), face)
    else:
        pen.fill(sabacc_outline(3), NIGHT)
        pen.fill(sabacc_outline(5.5), face)


def _caps(pen: Pen, ink: Ink, trace: Ink) -> None:
    for down in (-1, 1):
        pen.fill(placed(_CAP, 50, 70, 1.01, down * 1.01), ink)
        for across in (-1, 1):
            for path in _TRACES:
                pen.line(placed(path, 50, 70, across, down), trace, 1.4)
            pen.disc(50 + 36 * across, 70 + 39 * down, 2.4, trace)


def sabacc(pen: Pen, card: Card, legend: Legend) -> None:
    # Light for positive and dark for negative, so the sign shows without colour.
    face, ink, cap, trace = (
        (CREAM, GREEN, GREEN, MINT) if card.value > 0 else (WINE, CREAM, RED, WINE)
    )
    sabacc_blank(pen, face)
    if pen.small:
        pen.fill(placed(mirrored([(47, 10), (47, 50), (30, 67)]), 50, 70, 1, 1), cap)
        emblem(pen, card.suit, 50, 108, 21, CREAM)
        pen.text(50, 46, numeral(card.value), 68, ink, 86)
        return
    _caps(pen, cap, trace)
    for y in (22, 118):
        emblem(pen, card.suit, 50, y, 12.5, CREAM)
    pen.text(50, 70, numeral(card.value), 60, ink, 80)


def sabacc_sylop(pen: Pen, card: Card, legend: Legend) -> None:
    sabacc_blank(pen, VIOLET)
    if pen.small:
        pen.text(50, 42, "0", 68, CREAM, 86)
        sylop(pen, 50, 103, 31, GOLD, VIOLET)
        return
    _caps(pen, SLATE, BRASS)
    for y in (22, 118):
        sylop(pen, 50, y, 15, GOLD, SLATE)
    if pen.can_letter(20):
        pen.text(50, 60, "0", 48, CREAM, 80)
        pen.text(50, 88, legend.name, 20, GOLD, 76)
    else:
        pen.text(50, 70, "0", 60, CREAM, 80)


def sabacc_back(pen: Pen, legend: Legend) -> None:
    """An orrery."""
    sabacc_blank(pen, SLATE)
    pen.outline(sabacc_outline(11), BRASS, 1.2)
    pen.line([(50, 11), (50, 129)], BRASS, 1.2)
    pen.disc(50, 70, 32, NIGHT)
    for radius in (32, 22):
        pen.ring(50, 70, radius, BRASS, 1.8)
    for x, y in regular(50, 70, 31, 2, -45):
        pen.disc(x, y, 4.5, CYAN)
    pen.disc(35, 55, 3, CREAM)
    pen.disc(50, 70, 10, GOLD)
    for y in (24, 116):
        emblem(pen, "spark", 50, y, 9, GOLD)


def playing(pen: Pen, card: Card, legend: Legend) -> None:
    ink = VIOLET if card.value == 0 else NIGHT if card.value > 0 else RED
    pen.fill(rounded(0, 0, 100, 140, 10), CREAM)
    if pen.small:
        pen.text(50, 38, numeral(card.value), 68, ink, 88)
        emblem(pen, card.suit, 50, 102, 29, ink)
        return
    pen.outline(rounded(5, 5, 95, 135, 6), BONE, 1.5)
    pen.text(50, 33, numeral(card.value), 56, ink, 78)
    if card.value == 0 and pen.can_letter(20):
        emblem(pen, card.suit, 50, 84, 24, ink)
        pen.text(50, 120, legend.name, 20, ink, 76)
        return
    pen.line([(14, 61), (86, 61)], BONE, 1.5)
    emblem(pen, card.suit, 50, 97, 27, ink)


def playing_back(pen: Pen, legend: Legend) -> None:
    pen.fill(rounded(0, 0, 100, 140, 10), CREAM)
    pen.fill(rounded(5, 5, 95, 135, 6), TEAL)
    for y in range(18, 130, 26):
        for x in (21, 50, 79):
            emblem(pen, "spark", x, y, 9, CYAN)
    pen.disc(50, 70, 22, TEAL)
    pen.ring(50, 70, 19, CREAM, 2)
    emblem(pen, "spark", 50, 70, 14, GOLD)
