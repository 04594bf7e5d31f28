"""What lies under everything else. Each has its own ground, so it looks the same on every theme."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.art.canvas import WIDTH
from bot.art.palette import BLACK, BRASS, GOLD, LEATHER, NIGHT, SEATS, Ink
from bot.art.pen import Pen
from bot.art.shapes import clipped, placed, polar, turned

Light = tuple[Ink, Ink]  # under the lamp, and at the edge

FELT: Light = (12, 94, 102), (6, 44, 60)
SHIFTED: Light = (96, 54, 164), (40, 22, 84)
CANTINA: Light = (58, 40, 64), NIGHT
STAGE: Light = (84, 48, 124), (22, 18, 48)

_OVERSAMPLE = 2
_RAIL = 15


def _lit(light: Light, height: int, width: int = WIDTH) -> Image.Image:
    fade = Image.radial_gradient("L").resize((width, height), Image.Resampling.BILINEAR)
    shares = (min(level * 1.25 / 255, 1) for level in range(256))
    channels = list(zip(*light, strict=True))
    fade.putpalette([round(a + (b - a) * share) for share in shares for a, b in channels])
    return fade.convert("RGB")


lit = lru_cache(maxsize=16)(_lit)


@lru_cache(maxsize=16)
def card_table(height: int, top: int, bottom: int, light: Light) -> Image.Image:
    """A table in a dim room. Its rail runs from `top` to `bottom`."""
    half = WIDTH // 2  # It is slow to paint, so its right is a mirror of its left.
    image = lit(CANTINA, height).crop((0, 0, half, height))

    def oval(inset: float) -> Image.Image:
        mask = Image.new("L", (half * _OVERSAMPLE, height * _OVERSAMPLE))
        box = 8 + inset, top + inset, WIDTH - 8 - inset, bottom - inset
        radius = min((bottom - top) / 2 - 2, 170) - inset
        ImageDraw.Draw(mask).rounded_rectangle(
            [edge * _OVERSAMPLE for edge in box], radius * _OVERSAMPLE, 255
        )
        return mask.reduce(_OVERSAMPLE)

    felt = Image.new("RGB", image.size)
    felt.paste(_lit(light, bottom - top), (0, top))
    image.paste(BLACK, (0, 8), oval(-4).filter(ImageFilter.GaussianBlur(9)))
    for inset, ink in (0, BRASS), (2, LEATHER), (_RAIL - 2, GOLD), (_RAIL, NIGHT):
        image.paste(ink, mask=oval(inset))
    image.paste(felt, mask=oval(_RAIL + 4).filter(ImageFilter.GaussianBlur(2)))
    image.paste(light[0], mask=oval(_RAIL + 22))
    image.paste(felt, mask=oval(_RAIL + 24))
    whole = image.crop((0, 0, WIDTH, height))
    whole.paste(ImageOps.mirror(image), (half, 0))
    return whole


@lru_cache(maxsize=2)
def stage(height: int, top: int, floor: int, *, festive: bool) -> Image.Image:
    """A lit wall down to the `floor`. If `festive`, it has rays, and confetti below `top`."""
    image = Image.new("RGB", (WIDTH, height), NIGHT)
    image.paste(lit(STAGE, floor))
    if festive:
        rays, source = Pen(WIDTH, floor), (WIDTH / 2, floor / 2 - 12)
        for angle in range(0, 360, 20):
            rays.fill([source, *(polar(*source, WIDTH, angle + side) for side in (-4, 4))], GOLD)
        glow = rays.sprite().getchannel("a").point(lambda level: level // 12)
        image.paste(GOLD, (0, 0), glow)
        confetti, luck = Pen(WIDTH, floor), Random(3)
        for number in range(44):  # It thins out above the names, which must stay clear.
            x, y = (number + luck.random()) * WIDTH / 44, top + 10 + 92 * luck.random() ** 1.4
            scrap = turned(clipped(-5, -2.2, 5, 2.2), luck.uniform(0, 180))
            confetti.fill(placed(scrap, x, y, 1, 1), SEATS[number * 3 % len(SEATS)])
        image.paste(scraps := confetti.sprite(), (0, 0), scraps)
    ImageDraw.Draw(image).rectangle((0, floor, WIDTH, floor + 1), BRASS)
    return image
