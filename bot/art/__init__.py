"""Our own cards and dice, drawn by code. `png` is the one public name.

Painters draw one thing with a `Pen`, `sprites` keeps the results, and `compositions` lays
them out.
"""

from functools import lru_cache
from io import BytesIO

from bot.art.compositions import COMPOSITIONS
from bot.art.palette import CLEAR
from bot.screens.picture import Picture

__all__ = ["png"]


@lru_cache(maxsize=1024)  # about 8 MB
def png(picture: Picture) -> bytes:
    out = BytesIO()
    # Compressing is most of the cost, and trying harder saves little.
    COMPOSITIONS[picture.kind](picture.lines).save(out, "PNG", compress_level=2, transparency=CLEAR)
    return out.getvalue()
