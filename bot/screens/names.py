"""Names as a picture can draw them."""

import re
import unicodedata
from functools import lru_cache

from bot.common.names import FORGOTTEN, clipped, told_apart
from sabacc.sentences import Sentence, Text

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


def username_for_pictures(name: str, username: str) -> str:
    """It is kept only if the font cannot draw the name."""
    return "" if lettered(name) else username


@lru_cache(maxsize=1024)
def drawn_names(
    people: tuple[tuple[str, str, str], ...], most: int, numbered: Sentence
) -> list[Text]:
    """The first that the font can draw of what each is called, their name and their username.

    An older record has no username, and then `numbered` stands in.
    """
    drawn = {
        number: lettered(called) or lettered(name) or (username and f"@{username}")
        for number, (called, name, username) in enumerate(people, 1)
    }
    known = {n: name for n, name in drawn.items() if name or people[n - 1][0] == FORGOTTEN}
    names = dict(zip(known, told_apart(tuple(known.values()), most), strict=True))
    return [names.get(number) or numbered.filled(number=number) for number in drawn]
