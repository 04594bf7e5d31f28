"""What one seat may know: the table as it stands, and what has just happened."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sabacc.cards import Card, Die
from sabacc.moves import Offer
from sabacc.options import Options

_PLACEHOLDER = re.compile(r"\{(\d+)\}")


def with_names(sentence: str, names: Sequence[str]) -> str:
    """Fill the seats' placeholders. A name that looks like one stays a name."""
    return _PLACEHOLDER.sub(lambda match: names[int(match[1])], sentence)


@dataclass(slots=True)
class SeatView:
    stack: int  # in the view's unit
    staked: int  # put in during this hand
    cards: int | None  # None where every hand is the same size
    known: tuple[Card, ...]  # cards of this hand that everyone has seen
    tags: tuple[str, ...]  # "dealer", "all in"
    in_hand: bool
    in_match: bool


@dataclass(slots=True)
class Pile:
    name: str
    size: int
    face_up: tuple[Card, ...] | None = None  # top last; None for a face-down pile
    deck: str = ""  # whose backs a face-down pile shows


@dataclass(slots=True)
class Hand:
    cards: tuple[Card, ...]
    worth: str
    fresh: int | None = None  # which card has just been drawn, while its owner decides
    notes: tuple[str, ...] = ()
    marks: tuple[str, ...] = ()  # a word for each of the first cards: "locked"


@dataclass(slots=True)
class StandingOrder:
    """A private choice to have a move played without being asked."""

    label: str
    active: bool


@dataclass(slots=True)
class View:
    variant: str
    options: Options
    seat: int | None  # None is a spectator
    deal: int  # counts up each time the cards are dealt
    title: str  # "Hand 2 of 4"
    stage: str  # "Round 1 of 3"
    task: str  # what the awaited seats must do: "bet"
    waiting_on: tuple[int, ...]
    unit: str  # "credit"
    seats: tuple[SeatView, ...]
    piles: tuple[Pile, ...]
    counters: tuple[tuple[str, int], ...]
    dice: tuple[Die, ...]
    effects: tuple[str, ...]
    hand: Hand | None
    offers: tuple[Offer, ...]
    standing_order: StandingOrder | None = None
    facts: object = None  # more that this seat may know, typed by the variant for its droids


@dataclass(frozen=True, slots=True)
class Shown:
    """A hand turned over at a showdown."""

    seat: int
    cards: tuple[Card, ...]
    worth: str
    outcome: str
    won: bool
    merit: tuple[int, ...] = ()  # The least is the variant's finest hand, whatever the house rules.


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. In its text, `{2}` stands for the name of seat 2."""

    kind: str
    text: str
    to: int | None = None  # the one seat that may know, or None for everyone
    title: str = ""  # An event with a title is a post; one without is a line in the log.
    details: tuple[str, ...] = ()  # further sentences, for the post
    cards: tuple[Card, ...] = ()
    dice: tuple[Die, ...] = ()
    hands: tuple[Shown, ...] = ()
    shifted: tuple[int, ...] = ()  # the seats that a shift, or a shift token, catches in the hand
