"""What a picture shows, as plain data. No user's text may go in: `bot.art` draws every word."""

from typing import Literal, NamedTuple

from sabacc.cards import Card, Die


class Back(NamedTuple):
    """A face-down card: "sabacc", "playing", "traditional", "sand" or "blood"."""

    deck: str


class Slot(NamedTuple):
    thing: Card | Die | Back | None  # None is the place of an empty pile
    caption: str = ""  # a word or two, under it
    new: bool = False


class Line(NamedTuple):
    slots: tuple[Slot, ...]
    winner: bool = False


class Picture(NamedTuple):
    """A showdown has a line for each hand, numbered from 1. The others have one line."""

    kind: Literal["hand", "piles", "dice", "shift", "showdown"]
    lines: tuple[Line, ...]
