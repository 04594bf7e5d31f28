"""Keeping users' text as text, and small pieces of markup."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.tables.refusal import Refusal
from bot.tables.table import Table
from sabacc.view import with_names

_MARKUP = re.compile(r"[\\*_~`|>#\[\]()<:]|^[-+]|(?<=\d)\.")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """One line that cannot turn its neighbours round. For labels, which have no markup."""
    text = " ".join(_DIRECTION_MARKS.sub("", text).split())
    text = "".join(c for c in text if unicodedata.category(c) != "Cc") or "?"
    if any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text):
        return f"\u2068{text}\u2069"
    return text


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    """One line that Discord shows as typed: no markup, links, emoji codes or mentions."""
    text = _MARKUP.sub(r"\\\g<0>", plain(text)).replace("@", "@\u200b")
    # Discord makes links of invites even without "https://".
    return re.sub(r"(?i)(?<=discord)\.", ".\u200b", text)


def bold(text: str) -> str:
    return f"**{escaped(text)}**"


def bold_names(table: Table) -> list[str]:
    return [bold(name) for name in table.names]


def played_line(table: Table, label: str) -> str:
    """Says what a typed move was taken to be."""
    return f"You played **{with_names(label, [escaped(name) for name in table.names])}**."


def placed(place: int, text: str, last: int) -> str:
    """There is no medal for the `last` place, unless it is also the first."""
    medal = _MEDALS.get(place) if place == 1 or place < last else None
    return f"{medal or '▫️'} {place}\\. {text}"


def countdown(when: float) -> str:
    """Discord keeps this up to date by itself."""
    return f"<t:{int(when)}:R>"


def time_of_day(when: float, *, seconds: bool = True) -> str:
    """In the reader's own time zone."""
    return f"<t:{int(when)}:{'T' if seconds else 't'}>"


def date_and_time(moment: float) -> str:
    """In the reader's own time zone."""
    return f"<t:{int(moment)}:F>"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def unbroken(words: str) -> str:
    """The same words, which a narrow screen wraps as one piece."""
    return words.replace(" ", "\xa0")


def paragraphs(*blocks: str | Iterable[str]) -> str:
    texts = (b if isinstance(b, str) else "\n".join(filter(None, b)) for b in blocks)
    return "\n\n".join(filter(None, texts))


def explain(refusal: Refusal) -> str:
    if not refusal.names:
        return refusal.text
    return with_names(refusal.text, [f"**{escaped(name)}**" for name in refusal.names])
