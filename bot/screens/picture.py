"""What a picture shows, as plain data."""

from typing import Literal, NamedTuple

from sabacc.cards import Card, Die
from sabacc.sentences import Text


class Back(NamedTuple):
    """A face-down card: "sabacc", "playing", "traditional", "sand" or "blood"."""

    deck: str


class Slot(NamedTuple):
    thing: Card | Die | Back | None  # None is the place of an empty pile
    caption: Text = ""  # a word or two, under it
    new: bool = False


class Line(NamedTuple):
    slots: tuple[Slot, ...]
    winner: bool = False
    name: Text = ""  # whose hand it is
    place: int = 0  # at a showdown, or on a leaderboard
    note: Text = ""  # beside the name, on a leaderboard


class Picture(NamedTuple):
    """A showdown has a line for each hand.

    A panel has a line for the hand, and one for what lies beside it. A leaderboard has its heading,
    a line for each place, and one for each highlight. The others have one line.
    """

    kind: Literal["hand", "held", "panel", "piles", "dice", "shift", "showdown", "leaderboard"]
    lines: tuple[Line, ...]
