"""A variant's rules, told for the options in force."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    entries: tuple[tuple[str, str], ...]  # a heading, and what there is to say under it
    intro: str = ""


# The first page is a summary that fits one screen.
Guide = Callable[[Any], list[Page]]
