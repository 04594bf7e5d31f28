"""Names that can be seen, and that nobody could take for another's."""

import unicodedata
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, count

from bot.common.refusal import Refusal
from sabacc.cast import CAST
from sabacc.sentences import ENGLISH, Plural, Sentence, Text, arranged

LONGEST = 32  # as Discord's own are
FORGOTTEN = ""  # is stored for the name of somebody who has been forgotten or unranked
# Translators: in place of the name of someone whose data is deleted. Any gender.
STRANGER = Sentence("A stranger")  # is shown for it
# Translators: in place of a name that has no visible letters
NAMELESS = Sentence("Nameless")
DROID_MARK = "🤖"

_RESERVED = ENGLISH.word(STRANGER), *(persona.name for persona in CAST.values())
# Letters and symbols by their category, but drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
# Cyrillic and Greek letters that are drawn like Latin ones.
_TWINS = str.maketrans(
    "АВЕКМНОРСТУХЅІЈаеорсухѕіјһԁԛԝӏкΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυ",
    "ABEKMHOPCTYXSIJaeopcyxsijhdqwlkABEZHIKMNOPTYXaikvopu",
)
_STROKES = str.maketrans("0i1|ı", "ollll")


def _drawn(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNPS" and character not in _BLANKS


def is_visible(name: str) -> bool:
    # An emoji that is newer than Python's tables is unassigned there.
    return any(_drawn(c) or "\U0001f000" <= c <= "\U0001faff" for c in name)


@lru_cache(maxsize=4096)
def _look(name: str) -> str:
    """The same for names that differ only in case, accents, punctuation or look-alike letters."""
    letters = unicodedata.normalize("NFKD", name).translate(_TWINS).casefold().translate(_STROKES)
    kept = (c for c in letters if is_visible(c) and unicodedata.category(c)[0] != "P")
    return "".join(kept).replace("rn", "m")


def alike(name: str, other: str) -> bool:
    return _look(name) == _look(other)


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


@lru_cache(maxsize=4096)
def narrowed(name: str, most: int) -> str:
    """Cut to the width of `most` letters. An emoji or a Chinese character is as wide as two."""
    widths = list(accumulate(1 + (unicodedata.east_asian_width(c) in "WF") for c in name))
    return name if sum(widths[-1:]) <= most else name[: bisect(widths, most - 1)].rstrip() + "…"


# Translators (each): {what} is a noun phrase, such as "A name". {length} is a number.
def typed(text: str, what: Text, most: int) -> str:
    """A name or a few words that someone has typed, on one line. It may be empty.

    `what` is the subject of a refusal, such as "A name".
    """
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    line = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    if len(line) > most:
        raise Refusal(
            Plural(
                "{what} can have {count} character, and that has {length}.",
                "{what} can have {count} characters, and that has {length}.",
                what=what,
                count=most,
                length=len(line),
            )
        )
    if line and not is_visible(line):
        raise Refusal("{what} needs a letter or a sign that can be seen.", what=what)
    return line


def among(name: str, username: str, others: Iterable[str]) -> str:
    """A person's name, with their username if it could pass for another's or a droid's."""
    mistakable = DROID_MARK in name or any(alike(name, other) for other in (*others, *_RESERVED))
    if not (mistakable and username):
        return name
    tag = f"(@{clipped(username, LONGEST - 12)})"
    return f"{clipped(name.replace(DROID_MARK, '').strip(), LONGEST - len(tag) - 1)} {tag}".strip()


@lru_cache(maxsize=1024)
def told_apart(names: tuple[str, ...], most: int = LONGEST) -> tuple[Text, ...]:
    """Names for one list, cut to a length. Those that still look alike are numbered."""
    labels: dict[str, Text] = {}
    for name in names:
        whole = shown(name)
        label, numbers = arranged(_tagged, whole, "", str(most)), count(2)
        while (look := _look(ENGLISH.word(label))) in labels:
            label = arranged(_tagged, whole, f" ({next(numbers)})", str(most))
        labels[look] = label
    return tuple(labels.values())


def shown(name: str) -> Text:
    """For a stored name."""
    if name == FORGOTTEN:
        return STRANGER
    return name if is_visible(name) else NAMELESS


def _tagged(name: str, tag: str, most: str) -> str:
    return clipped(name, int(most) - len(tag)) + tag


@dataclass(frozen=True, slots=True)
class User:
    """Whoever is asking."""

    id: int
    name: str
    moderator: bool = False
    username: str = ""  # unique on Discord, as a name is not
