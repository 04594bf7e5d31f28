"""A variant's rules pages, for the options in force."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sabacc.sentences import Text
from sabacc.words import joined

Entry = tuple[Text, Text]  # a heading, and what there is to say under it


@dataclass(frozen=True, slots=True)
class Page:
    title: Text
    entries: tuple[Entry, ...]
    intro: Text = ""


# The first page is a summary that fits one screen.
Guide = Callable[[Any], list[Page]]


def entry(heading: Text, *sentences: Text) -> Entry:
    """Empty sentences are left out."""
    return heading, joined(" ", sentences)
