"""Putting texts together: lists, numbers, layout, the names of seats, and tables of sentences."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from sabacc.sentences import Argument, Sentence, Text, arranged

T = TypeVar("T")
Table = dict[str, Sentence]
Terms = dict[str, Argument]  # every argument that a table's sentences may name

_SEAT = re.compile(r"\{(\d+)\}")


def who(seat: int) -> str:
    """A seat's placeholder in a sentence, which `with_names` fills."""
    return f"{{{seat}}}"


def with_names(text: Text, names: Sequence[Text]) -> Text:
    """Fill the seats' placeholders. A name that looks like one stays a name."""
    return arranged(_fill_seats, text, *names)


def _fill_seats(text: str, *names: str) -> str:
    return _SEAT.sub(lambda seat: names[int(seat[1])], text)


def joined(separator: str, parts: Iterable[Argument]) -> Text:
    """Whole texts, one after another. Empty ones are left out."""
    kept = [part for part in parts if part != ""]
    return arranged(_join, separator, *kept)


def _join(separator: str, *parts: str) -> str:
    return separator.join(parts)


def laid_out(pattern: str, *parts: Argument) -> Text:
    """`pattern` has markup and signs, and no words: `laid_out("**{}** → {}", move, worth)`."""
    return arranged(str.format, pattern, *parts)


def listed(things: Iterable[Argument]) -> Text:
    """Such as "Han, Leia and Lando"."""
    *others, last = list(things) or [Sentence("nothing")]
    if not others:
        return joined("", [last])
    return Sentence("{others} and {last}", others=joined(", ", others), last=last)


def either(things: Iterable[Argument]) -> Text:
    """Such as "Check, Bet or Fold"."""
    *others, last = list(things) or [Sentence("nothing")]
    if not others:
        return joined("", [last])
    return Sentence("{others} or {last}", others=joined(", ", others), last=last)


def capitalised(text: Text) -> Text:
    """For a phrase that begins a line. Unlike `str.capitalize`, it leaves names alone."""
    return arranged(_capitalise, text)


def _capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=1024)
def signed(number: int) -> str:
    return f"{number:+,}" if number else "0"


def find(table: Mapping[str, T], kind: str, how: str = "", case: str = "") -> T | None:
    """The entry with the narrowest key: "kind:how:case", "kind:how", "kind:case" or "kind"."""
    for key in f"{kind}:{how}:{case}", f"{kind}:{how}", f"{kind}:{case}", kind:
        if key in table:
            return table[key]
    return None


def fill(sentence: Sentence | None, terms: Terms) -> Text:
    """Only the terms that it names go in, since the others may be private."""
    if sentence is None:
        return ""
    named = (name for name in terms if name == "count" or f"{{{name}}}" in sentence.template)
    return sentence.filled(**{name: terms[name] for name in named})
