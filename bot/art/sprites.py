"""Which painter draws what. A new suit, deck or die is one more entry here."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise

from PIL import Image

from bot.art import dice, kessel, signed, traditional
from bot.art.lettering import Legend
from bot.art.palette import STEEL
from bot.art.pen import Pen
from bot.screens.picture import Back
from sabacc.cards import Card, Die

SUITS: dict[str, Callable[[Pen, Card, Legend], None]] = {
    **dict.fromkeys(("circle", "square", "triangle"), signed.sabacc),
    "sylop": signed.sabacc_sylop,
    **dict.fromkeys(("spade", "club", "heart", "diamond", "joker"), signed.playing),
    "sand": kessel.sand,
    "blood": kessel.blood,
    **dict.fromkeys(("left-d6", "right-d6", "left-d8", "right-d8"), kessel.die_face),
    **dict.fromkeys(traditional.SUIT_INKS, traditional.suited),
    "face": traditional.face,
}
BACKS: dict[str, Callable[[Pen, Legend], None]] = {
    "sabacc": signed.sabacc_back,
    "playing": signed.playing_back,
    "sand": kessel.sand_back,
    "blood": kessel.blood_back,
    "traditional": traditional.back,
}
DICE: dict[str, Callable[[Pen, str], None]] = {
    "d4": partial(dice.polyhedron, dice.D4),
    "d6": dice.cube,
    "d8": partial(dice.polyhedron, dice.D8),
    "d10": partial(dice.polyhedron, dice.D10),
    "d12": partial(dice.polyhedron, dice.D12),
    "gold": dice.gold,
    "silver": dice.silver,
}


# Room for every card and die at every width: about 16 MB if all were ever drawn.
@lru_cache(maxsize=2048)
def sprite(thing: Card | Die | Back | None, legend: Legend, width: int) -> Image.Image:
    pen = Pen(100, 100 if isinstance(thing, Die) else 140, width / 100)
    match thing:
        case Card():
            SUITS[thing.suit](pen, thing, legend)
        case Die():
            DICE[thing.kind](pen, thing.face)
        case Back():
            BACKS[thing.deck](pen, legend)
        case None:
            _empty(pen, legend)
    return pen.sprite()


def _empty(pen: Pen, legend: Legend) -> None:
    corners = signed.sabacc_outline(2)
    for (x, y), (to_x, to_y) in pairwise([*corners, corners[0]]):
        steps = round(max(abs(to_x - x), abs(to_y - y)) / 14) * 2 - 1
        marks = [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps + 1)]
        for n in range(0, steps, 2):
            pen.line(marks[n : n + 2], STEEL, 2.5)
    pen.text(50, 70, legend.name, 23, STEEL, 78)
