"""What lies under everything else. Each has its own ground, so it looks the same on every theme."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFilter

from bot.art.canvas import WIDTH
from bot.art.palette import BLACK, BRASS, GOLD, LEATHER, NIGHT, Ink

Light = tuple[Ink, Ink]  # under the lamp, and at the edge

FELT: Light = (12, 94, 102), (6, 44, 60)
SHIFTED: Light = (96, 54, 164), (40, 22, 84)
CANTINA: Light = (58, 40, 64), NIGHT

_OVERSAMPLE = 2
_RAIL = 15


@lru_cache(maxsize=16)
def lit(light: Light, height: int, width: int = WIDTH) -> Image.Image:
    centre, edge = (Image.new("RGB", (width, height), ink) for ink in light)
    fade = Image.radial_gradient("L").resize((width, height)).point(lambda level: level * 1.25)
    return Image.composite(edge, centre, fade)


@lru_cache(maxsize=16)
def card_table(height: int, top: int, bottom: int, light: Light) -> Image.Image:
    """A table in a dim room. Its rail runs from `top` to `bottom`."""
    image = lit(CANTINA, height).copy()

    def oval(inset: float) -> Image.Image:
        mask = Image.new("L", (WIDTH * _OVERSAMPLE, height * _OVERSAMPLE))
        box = 8 + inset, top + inset, WIDTH - 8 - inset, bottom - inset
        radius = min((bottom - top) / 2 - 2, 170) - inset
        ImageDraw.Draw(mask).rounded_rectangle(
            [edge * _OVERSAMPLE for edge in box], radius * _OVERSAMPLE, 255
        )
        return mask.reduce(_OVERSAMPLE)

    felt = Image.new("RGB", image.size)
    felt.paste(lit(light, bottom - top), (0, top))
    image.paste(BLACK, (0, 8), oval(-4).filter(ImageFilter.GaussianBlur(9)))
    for inset, ink in (0, BRASS), (2, LEATHER), (_RAIL - 2, GOLD), (_RAIL, NIGHT):
        image.paste(ink, mask=oval(inset))
    image.paste(felt, mask=oval(_RAIL + 4).filter(ImageFilter.GaussianBlur(2)))
    image.paste(light[0], mask=oval(_RAIL + 22))
    image.paste(felt, mask=oval(_RAIL + 24))
    return image
