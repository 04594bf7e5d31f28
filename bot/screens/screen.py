"""A message as plain data, so that two can be compared before one is sent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import chain
from typing import Literal

from bot.screens.picture import Picture

ROW_WIDTH = 5
LONGEST_SECTION, LONGEST_TEXT = 1024, 4096
MOST_EMBEDS, MOST_CHARACTERS = 10, 6000  # in one message

Style = Literal["primary", "secondary", "success", "danger"]


class Colour(IntEnum):
    TABLE = 0xD9A441
    HAND = 0x4A9FD8
    TURN = 0xF2782F
    QUIET = 0x80848E
    SHIFT = 0xB565E0
    WIN = 0x3BA55D


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: Style = "secondary"


@dataclass(frozen=True, slots=True)
class Item:
    value: str
    label: str
    description: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    id: str
    prompt: str
    items: tuple[Item, ...]
    least: int = 1
    most: int = 1


Row = tuple[Button, ...] | Menu


@dataclass(frozen=True, slots=True)
class Figure:
    picture: Picture
    alt: str


@dataclass(frozen=True, slots=True)
class Embed:
    title: str
    text: str
    colour: Colour
    footer: str = ""
    sections: tuple[tuple[str, str], ...] = ()  # each a heading and its text
    figure: Figure | None = None

    def __len__(self) -> int:
        return sum(map(len, chain((self.title, self.text, self.footer), *self.sections)))


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Screen:
    text: str = ""
    embeds: tuple[Embed, ...] = ()
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()  # the only users whom it may notify
    document: Document | None = None
    role: int | None = None  # the only role that it may notify

    def without_pictures(self) -> "Screen":
        if not any(embed.figure for embed in self.embeds):
            return self
        return replace(self, embeds=tuple(replace(embed, figure=None) for embed in self.embeds))


@dataclass(frozen=True, slots=True)
class Form:
    """A pop-up with one box to type in."""

    id: str
    title: str
    label: str
    hint: str = ""


@dataclass(frozen=True, slots=True)
class Box:
    key: str
    label: str
    longest: int
    hint: str = ""
    text: str = ""  # already in it
    tall: bool = False


@dataclass(frozen=True, slots=True)
class LongForm:
    """A pop-up with up to five boxes, any of which may be left empty."""

    id: str
    title: str
    boxes: tuple[Box, ...]


def in_rows(buttons: Sequence[Button]) -> tuple[Row, ...]:
    return tuple(tuple(buttons[at : at + ROW_WIDTH]) for at in range(0, len(buttons), ROW_WIDTH))


def sections(*parts: tuple[str, Iterable[str]]) -> tuple[tuple[str, str], ...]:
    """Headed lines. An empty part is left out, and one that is too long loses its first lines."""
    found = []
    for heading, given in parts:
        lines = [line for line in given if line]
        while len("\n".join(lines)) > LONGEST_SECTION:
            del lines[0]
        if lines:
            found.append((heading, "\n".join(lines)))
    return tuple(found)


def are_you_sure(question: str, sure: Button, back: Button) -> Screen:
    """In place of a page whose last row led here. A doubled tap lands on `back`."""
    return Screen(question, rows=((sure,), (back,)))
