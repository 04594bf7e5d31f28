"""A message as plain data, so that two can be compared before one is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

ROW_WIDTH = 5

Style = Literal["primary", "secondary", "success", "danger"]


class Colour(IntEnum):
    TABLE = 0xD9A441
    HAND = 0x4A9FD8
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
class Embed:
    title: str
    text: str
    colour: Colour
    footer: str = ""

    def __len__(self) -> int:
        return len(self.title) + len(self.text) + len(self.footer)


@dataclass(frozen=True, slots=True)
class Screen:
    text: str = ""
    embeds: tuple[Embed, ...] = ()
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()  # the only users whom it may notify


@dataclass(frozen=True, slots=True)
class Form:
    """A pop-up with one box to type in."""

    id: str
    title: str
    label: str
    hint: str = ""


def in_rows(buttons: Sequence[Button]) -> tuple[Row, ...]:
    return tuple(tuple(buttons[at : at + ROW_WIDTH]) for at in range(0, len(buttons), ROW_WIDTH))
