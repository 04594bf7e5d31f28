"""A variant's rules pages, for the options in force."""

from dataclasses import dataclass

from sabacc.sentences import Text
from sabacc.words import joined

Entry = tuple[Text, Text]  # a heading, and what there is to say under it


@dataclass(frozen=True, slots=True)
class Page:
    title: Text
    entries: tuple[Entry, ...]
    intro: Text = ""


def entry(heading: Text, *sentences: Text) -> Entry:
    """Empty sentences are left out."""
    return heading, joined(" ", sentences)
