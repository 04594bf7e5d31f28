"""Which painter draws what. A new suit, deck or die is one more entry here."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise

from PIL import Image

from bot.art import dice, kessel, signed, traditional
from bot.art.legends import Legend
from bot.art.palette import MIST
from bot.art.pen import Pen
from bot.screens.picture import Back, Thing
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
    "cup": kessel.cup,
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


_SHADOW = (0, 0, 0, 100)
# Only a few widths, so that pictures share their sprites. The last is the least that can be read.
WIDTHS = (110, 88, 76, 64, 52, 42, 34)


def fitting(count: int, room: float, largest: float) -> int:
    """The widest card of which `count` fit side by side."""
    fits = (width for width in WIDTHS if width <= largest and count * (width + 4) <= room)
    return next(fits, WIDTHS[-1])


@lru_cache(maxsize=1024)  # about 30 MB, if every game is being played
def lying(thing: Thing, legend: Legend, width: int, tilt: float) -> Image.Image:
    """With its shadow. `tilt` is in degrees, clockwise."""
    if tilt:
        return lying(thing, legend, width, 0).rotate(-tilt, Image.Resampling.BILINEAR, expand=True)
    piece = sprite(thing, legend, width)
    image = Image.new("RGBa", (piece.width + 4, piece.height + 6))
    image.paste(_SHADOW, (0, 6), piece.getchannel("a"))
    image.paste(piece, (2, 3), piece)
    return image


def sprite(thing: Thing, legend: Legend, width: int) -> Image.Image:
    pen = Pen(100, 100 if isinstance(thing, Die) else 140, width / 100)
    match thing:
        case Card():
            SUITS[thing.suit](pen, thing, legend)
        case Die():
            DICE[thing.kind](pen, thing.face)
        case Back():
            BACKS[thing.deck](pen, legend)
        case None:
            _empty(pen)
    return pen.sprite()


def _empty(pen: Pen) -> None:
    corners = signed.sabacc_outline(2)
    for (x, y), (to_x, to_y) in pairwise([*corners, corners[0]]):
        steps = round(max(abs(to_x - x), abs(to_y - y)) / 14) * 2 - 1
        marks = [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps + 1)]
        for n in range(0, steps, 2):
            pen.line(marks[n : n + 2], MIST, 2.5)
