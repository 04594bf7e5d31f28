"""The Traditional deck, each card 100 units by 140: a value, an emblem and perhaps a name."""

from bot.art.emblems import emblem
from bot.art.legends import Legend
from bot.art.palette import BRASS, CREAM, GOLD, GREEN, NIGHT, RED, RUST, TEAL, VIOLET, WINE, Ink
from bot.art.pen import Pen
from bot.art.shapes import Shape, clipped, mirrored, placed, regular, star
from bot.art.signed import numeral, sabacc_blank, sabacc_outline
from sabacc.cards import Card

SUIT_INKS = {"coins": RUST, "flasks": TEAL, "sabers": VIOLET, "staves": GREEN}
_EMBLEMS = {
    0: "joker",
    -2: "crown",
    -8: "tower",
    -11: "scales",
    -13: "skull",
    -14: "hourglass",
    -15: "horns",
    -17: "star",
}


def _panel(pen: Pen, ink: Ink) -> None:
    """The coloured lower end, which holds the emblem."""
    if pen.small:
        half: Shape = [(47, 68), (47, 120), (30, 137)]
    else:
        half = [(20, 60), (25, 55), (44.5, 55), (44.5, 119), (29, 134.5)]
    pen.fill(placed(mirrored(half), 50, 0, 1, 1), ink)


def _front(pen: Pen, value: int, ink: Ink, mark: str, mark_ink: Ink, name: str) -> None:
    if pen.small:
        pen.text(50, 38, numeral(value), 68, ink, 86)
        emblem(pen, mark, 50, 102, 29, mark_ink)
        return
    pen.text(50, 33, numeral(value), 56, ink, 76)
    if name and pen.can_letter(20):
        pen.text(50, 73, name, 20, CREAM, 86)
        emblem(pen, mark, 50, 107, 22, mark_ink)
    else:
        emblem(pen, mark, 50, 97, 29, mark_ink)


def suited(pen: Pen, card: Card, legend: Legend) -> None:
    ink = SUIT_INKS[card.suit]
    sabacc_blank(pen, CREAM)
    _panel(pen, ink)
    _front(pen, card.value, ink, card.suit, CREAM, legend.name)


def face(pen: Pen, card: Card, legend: Legend) -> None:
    # Dark where a suited card is light, so the sign shows without colour.
    sabacc_blank(pen, RED if card.value else VIOLET)
    _panel(pen, WINE if card.value else NIGHT)
    _front(pen, card.value, CREAM, _EMBLEMS[card.value], GOLD, legend.name)


def back(pen: Pen, legend: Legend) -> None:
    """A compass rose."""
    sabacc_blank(pen, WINE)
    pen.outline(sabacc_outline(11), BRASS, 1.2)
    pen.disc(50, 70, 31, NIGHT)
    pen.ring(50, 70, 31, BRASS, 1.8)
    pen.fill(star(50, 70, 25, 10, 8), BRASS)
    emblem(pen, "spark", 50, 70, 36, GOLD)
    pen.disc(50, 70, 5, WINE)
    for y in (23, 117):
        pen.fill(regular(50, y, 6, 4), GOLD)
        for x in (30, 60):
            pen.fill(clipped(x, y - 1, x + 10, y + 1), BRASS)
