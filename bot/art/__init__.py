"""Our own cards and dice, drawn by code. Use it as `png(worded(picture, reader))`.

Painters draw one thing with a `Pen`, `sprites` keeps the results, and `compositions` lays
them out.
"""

from functools import lru_cache
from io import BytesIO

from bot.art.compositions import COMPOSITIONS
from bot.art.lettering import Worded, worded
from bot.art.palette import CLEAR

__all__ = ["png", "worded"]


@lru_cache(maxsize=1024)  # about 8 MB
def png(picture: Worded) -> bytes:
    out = BytesIO()
    # Compressing is most of the cost, and trying harder saves little.
    COMPOSITIONS[picture.kind](picture).save(out, "PNG", compress_level=2, transparency=CLEAR)
    return out.getvalue()
