"""The inks, and the one palette that lets sprites be pasted and saved a byte to the pixel."""

from functools import lru_cache

from PIL import Image

Ink = tuple[int, int, int]

NIGHT = (16, 20, 36)  # the table: every sprite's edge is blended into it
SLATE = (44, 52, 80)
STEEL = (112, 128, 164)
SILVER = (196, 204, 220)
CREAM = (248, 240, 220)
BONE = (204, 192, 164)
GOLD = (252, 200, 72)
BRASS = (184, 136, 64)
GREEN = (12, 116, 72)
MINT = (104, 212, 148)
RED = (208, 44, 52)
WINE = (108, 16, 36)
SAND = (240, 196, 120)
RUST = (164, 84, 32)
VIOLET = (84, 52, 152)
CYAN = (88, 224, 240)
TEAL = (20, 92, 120)

_INKS = SLATE, STEEL, BONE, GOLD, BRASS, GREEN, MINT, RED, WINE, SAND, RUST, VIOLET, CYAN, TEAL
# Inks that meet at an edge need shades between them. Few shades make small files.
_EDGES = [
    (NIGHT, CREAM),
    *((ink, ground) for ink in _INKS for ground in (NIGHT, CREAM)),
    *((GREEN, MINT), (RED, WINE), (SAND, RUST), (VIOLET, GOLD), (VIOLET, CYAN), (TEAL, CYAN)),
    *((WINE, GOLD), (SLATE, BRASS), (TEAL, GOLD), (SILVER, NIGHT), (SILVER, STEEL)),
]
_STEPS = 4


def _blend(start: Ink, end: Ink, step: int) -> tuple[int, ...]:
    # Pillow looks colours up by their top six bits.
    return tuple((a + (b - a) * step // _STEPS) & ~3 for a, b in zip(start, end, strict=True))


_SHADES = sorted({_blend(*edge, step) for edge in _EDGES for step in range(_STEPS + 1)})
_CHANNELS = [channel for shade in _SHADES for channel in shade]
_REFERENCE = Image.new("P", (1, 1))
_REFERENCE.putpalette(_CHANNELS)

CLEAR = len(_SHADES)  # the transparent index, which no ink can be matched to


def indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_REFERENCE, dither=Image.Dither.NONE)


@lru_cache(maxsize=32)
def index(ink: Ink) -> int:
    return _SHADES.index(ink)


def blank(width: int, height: int) -> Image.Image:
    image = Image.new("P", (width, height), CLEAR)
    image.putpalette([*_CHANNELS, *NIGHT])
    return image
