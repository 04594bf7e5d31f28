"""The avatars of the demo's players and its bot, painted in flat colours on a square of 100."""

from collections.abc import Callable
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps

from bot.transport.faces import FETCHED_SIDE

ZOOM = 5
DARK, WHITE, GOLD = "#1d1a24", "#f4f1ea", "#f2c14e"


class Brush:
    def __init__(self, top: str, foot: str) -> None:
        fade = Image.linear_gradient("L").resize((100 * ZOOM, 100 * ZOOM))
        self.image = ImageOps.colorize(fade, top, foot)
        self._draw = ImageDraw.Draw(self.image)

    def oval(self, ink: str, x: float, y: float, across: float, down: float = 0) -> None:
        self._draw.ellipse(_box(x, y, across, down or across), ink)

    def pair(self, ink: str, apart: float, y: float, across: float, down: float = 0) -> None:
        """An oval on each side of the middle."""
        for x in (50 - apart, 50 + apart):
            self.oval(ink, x, y, across, down)

    def shape(self, ink: str, *corners: float) -> None:
        self._draw.polygon([ZOOM * n for n in corners], ink)

    def mirrored(self, ink: str, *corners: float) -> None:
        self.shape(ink, *corners)
        self.shape(ink, *(n if at % 2 else 100 - n for at, n in enumerate(corners)))

    def cap(self, ink: str, y: float, across: float, down: float) -> None:
        self._draw.chord(_box(50, y, across, down), 180, 360, ink)

    def smile(self, ink: str, y: float = 59) -> None:
        self._draw.arc(_box(50, y, 8, 5.5), 30, 150, ink, round(1.6 * ZOOM))

    def bust(self, clothes: str, skin: str, shade: str) -> None:
        self.oval(clothes, 50, 104, 40, 28)
        self.oval(shade, 50, 72, 9, 13)
        self.pair(shade, 20, 49, 4, 5.5)
        self.oval(skin, 50, 47, 20, 25)
        self.shape(shade, 50, 48, 47, 56, 52, 56)

    def eyes(self, brows: str) -> None:
        self.pair(DARK, 8.5, 47, 2.2, 2.7)
        self.mirrored(brows, 36, 42, 40, 39.5, 46, 40.5, 46, 42.2, 40, 41.5)


def _box(x: float, y: float, across: float, down: float) -> list[float]:
    return [ZOOM * n for n in (x - across, y - down, x + across, y + down)]


def smuggler() -> Brush:
    brush, hair = Brush("#f6b25c", "#d9652f"), "#54341f"
    brush.oval(hair, 50, 38, 23, 22)
    brush.bust(WHITE, "#f0c09a", "#d9a077")
    brush.mirrored(DARK, 38, 77, 43, 100, 18, 100, 23, 82)
    brush.cap(hair, 32, 21, 15)
    brush.oval(hair, 42, 29, 14, 8)
    brush.eyes(hair)
    brush.smile("#8c4a3a")
    return brush


def gambler() -> Brush:
    brush = Brush("#ffe08a", "#e9a93a")
    brush.oval(DARK, 50, 36, 24, 22)
    brush.bust("#6fa8dc", "#a56a43", "#87522f")
    brush.mirrored("#1f3a6e", 39, 80, 26, 68, 22, 82, 6, 100, 33, 100)
    brush.cap(DARK, 32, 20, 14)
    brush.eyes(DARK)
    brush.cap(DARK, 61, 9, 4)
    brush.smile(WHITE, 60)
    return brush


def princess() -> Brush:
    brush, hair = Brush("#8fd3f4", "#4a78c9"), "#4a2a1c"
    brush.oval(hair, 50, 40, 23, 23)
    brush.bust(WHITE, "#f7d2b6", "#e3b08f")
    brush.oval(WHITE, 50, 83, 14, 7)
    for ink, radius in ((hair, 12), ("#6b402a", 8), (hair, 5)):
        brush.pair(ink, 27, 48, radius * 0.85, radius * 1.1)
    brush.pair(hair, 10, 29, 11.5, 8)
    brush.eyes(hair)
    brush.smile("#c2454f")
    return brush


def thief() -> Brush:
    brush, hair = Brush("#7be0c3", "#1f9a8a"), "#2e211d"
    brush.oval(hair, 50, 47, 28, 31)
    brush.bust("#31506b", "#d9a273", "#bd8355")
    brush.mirrored("#e8d9b5", 41, 77, 45, 94, 28, 81)
    brush.shape(
        hair, 28, 45, 30, 24, 50, 18, 70, 24, 72, 45, 62, 33, 57, 37, 50, 31, 41, 37, 38, 33
    )
    brush.eyes(hair)
    brush.smile("#8c3f35")
    return brush


def pirate() -> Brush:
    brush = Brush("#c9a7f0", "#7350b5")
    brush.bust("#9c2f2f", "#b39b7d", "#8f785c")
    brush.mirrored("#e8d9b5", 35, 62, 33, 73, 41, 68)
    brush.cap("#45523a", 36, 26, 20)
    brush.shape(DARK, 29, 44, 71, 44, 71, 48, 29, 48)
    brush.pair(DARK, 9, 46, 7.5, 6.5)
    brush.pair("#9fd6b0", 9, 46, 5, 4)
    brush.smile(DARK, 60)
    return brush


def innkeeper() -> Brush:
    brush = Brush("#a9c8e8", "#3f5f8f")
    brush.bust("#5a4a6e", "#ee9a45", "#cf7a2c")
    brush.cap("#56606b", 36, 22, 17)
    for ink, radius in (("#3a3340", 10.5), ("#fbe3b8", 8), (DARK, 3.2)):
        brush.pair(ink, 11, 45, radius)
    brush.smile("#7a3b18", 60)
    return brush


def hunter() -> Brush:
    brush, skin, shade = Brush("#ff9d9d", "#c2456b"), "#58b98a", "#3a9169"
    brush.mirrored(shade, 39, 27, 36, 14, 39, 13, 44, 25)
    brush.pair(skin, 13, 13, 5, 2.8)
    brush.mirrored(shade, 32, 44, 19, 34, 27, 55)
    brush.bust("#d9822b", skin, shade)
    brush.pair(DARK, 10, 44, 7, 8)
    brush.pair(WHITE, 8, 41, 1.7)
    brush.oval(shade, 50, 63, 6.5, 8)
    brush.oval(DARK, 50, 66, 2.6, 1.8)
    return brush


def dealer() -> Brush:
    brush = Brush("#27406b", "#101827")
    for ink, half, tall in ((GOLD, 23, 35), ("#101827", 20, 32)):
        left, cut = 50 - half, tall - 10
        top, foot = (50, 50 - tall, left + 10, 50 - tall), (left + 10, 50 + tall, 50, 50 + tall)
        brush.mirrored(ink, *top, left, 50 - cut, left, 50 + cut, *foot)
    brush.shape(GOLD, 50, 28, 54, 46, 65, 50, 54, 54, 50, 72, 46, 54, 35, 50, 46, 46)
    return brush


@cache
def png(paint: Callable[[], Brush]) -> bytes:
    file = BytesIO()
    paint().image.resize((FETCHED_SIDE, FETCHED_SIDE), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
