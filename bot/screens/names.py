"""Names as a picture can draw them."""

import re
import unicodedata
from functools import lru_cache

from bot.common.names import clipped

LONGEST_NAME = 14
DRAWABLE = re.compile("[ -~À-ſȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҊ-ӹẀ-ẅỲỳ‘’…]")  # what the pictures' font has


def _is_letter(character: str) -> bool:
    """Signs that people use as letters count too, such as a boxed letter or a pound sign."""
    styled = "LATIN" in unicodedata.name(character, "") and unicodedata.category(character) == "So"
    return character.isalnum() or styled or unicodedata.category(character) == "Sc"


@lru_cache(maxsize=1024)
def lettered(name: str, most: int = LONGEST_NAME) -> str:
    """A name as the font can draw it, less accents and emoji. Empty if a letter would be lost."""
    drawn = ""
    for character in unicodedata.normalize("NFC", name):
        plain = character if DRAWABLE.match(character) else unicodedata.normalize("NFKD", character)
        if any(_is_letter(c) and not DRAWABLE.match(c) for c in plain):
            return ""
        drawn += "".join(DRAWABLE.findall(plain))
    drawn = " ".join(drawn.split())
    return clipped(drawn, most) if any(map(str.isalnum, drawn)) else ""
