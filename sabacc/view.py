"""What one seat may know of the table as it stands."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, Protocol

from sabacc.cards import Card, Die
from sabacc.moves import Offer
from sabacc.options import Options
from sabacc.ranking import Worth
from sabacc.sentences import Sentence, Text
from sabacc.turns import LastAction

Status = Literal[
    "dealer", "arriving", "left", "out", "folded", "all-in", "standing", "immune", "embargoed"
]
# What the awaited seats must do. In "wait", nobody is awaited: the table lacks players.
Phase = Literal[
    "wait",
    "bet",
    "draw",
    "discard",
    "protect",
    "call",
    "lock",
    "add",
    "tokens",
    "prime",
    "imposter",
]
Unit = Literal["credit", "win", "chip"]


def statuses(*held: Status) -> frozenset[Status]:
    return frozenset(held)


class Task(NamedTuple):
    """What the awaited seats must do, in each form that a screen needs."""

    label: Sentence
    beside_name: Sentence
    with_name: Sentence  # a `Plural`, where several can be awaited at once


class ViewWording(Protocol):
    NO_WORTH: ClassVar[Text]
    KEPT: ClassVar[Text]

    def tags(self, seat: "SeatView") -> tuple[Text, ...]: ...
    def action(self, action: LastAction) -> Text: ...
    def worth(self, hand: "Hand") -> Text: ...
    def notes(self, hand: "Hand") -> tuple[Text, ...]: ...
    def heading(self, view: "View") -> Text: ...
    def stage(self, view: "View") -> Text: ...
    def task(self, view: "View") -> Task | None: ...
    def effects(self, view: "View") -> tuple[Text, ...]: ...
    def tokens_in_force(self, view: "View") -> tuple[Text, ...]: ...
    def token_name(self, key: str) -> Text: ...
    def token_count(self, count: int) -> Text: ...


class SeatView(NamedTuple):
    """What everyone may know of one seat. Views share it until the seat changes."""

    wording: ViewWording
    stack: int  # in the view's unit
    staked: int  # put in during this hand
    cards: int | None  # None where every hand is the same size
    known: tuple[Card, ...]  # cards of this hand that everyone has seen
    in_hand: bool
    in_match: bool
    status: frozenset[Status]
    last: LastAction | None  # in this hand
    drew: tuple[bool | None, ...]  # by round so far: False if it stood, None if it did neither
    bet: int = 0  # in this betting round
    bought: int = 0  # every credit brought to the table
    locked: int = 0  # cards, once their number is public
    net: int | None = None  # credits ahead, for someone who has bought more
    tokens: int = 0  # how many are unplayed
    open_tokens: tuple[str, ...] = ()  # which they are, where they are declared

    @property
    def tags(self) -> tuple[Text, ...]:
        return self.wording.tags(self)

    @property
    def last_words(self) -> Text:
        """Short enough for a line on a phone: "bets 5"."""
        return self.wording.action(self.last) if self.last else ""


@dataclass(slots=True)
class Pile:
    name: Text
    size: int
    face_up: tuple[Card, ...] | None = None  # top last; None for a face-down pile
    deck: str = ""  # which card back a face-down pile shows


@dataclass(slots=True)
class Hand:
    wording: ViewWording = field(compare=False, repr=False)
    cards: tuple[Card, ...]
    rank: Worth | None
    fresh: int | None = None  # which card has just been drawn, while its owner decides
    kept: int = 0  # how many of the first cards are safe from a shift
    tokens: tuple[str, ...] = ()

    @property
    def worth(self) -> Text:
        return self.wording.worth(self) if self.rank else self.wording.NO_WORTH

    @property
    def marks(self) -> tuple[Text, ...]:
        return (self.wording.KEPT,) * self.kept

    @property
    def notes(self) -> tuple[Text, ...]:
        return self.wording.notes(self)


@dataclass(slots=True)
class View:
    variant: str
    wording: ViewWording = field(compare=False, repr=False)
    options: Options
    seat: int | None  # None is a spectator
    deal: int  # counts up each time the cards are dealt
    deals: int | None  # how many there will be at most, if that is known
    round: int  # of turns, within this deal
    rounds: int
    phase: Phase
    waiting_on: tuple[int, ...]
    unit: Unit
    seats: tuple[SeatView, ...]
    piles: tuple[Pile, ...]
    dice: tuple[Die, ...]
    hand: Hand | None
    offers: tuple[Offer, ...]
    pot: int | None = None  # None where there is none in the middle
    sabacc_pot: int = 0
    risen_ante: int = 0  # the ante in force, once the stakes have gone up from the first
    last_bettor: int | None = None  # who last bet or raised in this hand
    last_shift: int = 0  # the last round of this hand in which the dice shifted the cards
    # These two are typed by the variant.
    in_force: object = None  # what changes the ranking, for all to see
    facts: object = None  # more that an awaited seat may know, for its droid

    @property
    def title(self) -> Text:
        """Such as "Hand 2 of 4"."""
        return self.wording.heading(self)

    @property
    def stage(self) -> Text:
        """Such as "Round 1 of 3"."""
        return self.wording.stage(self)

    @property
    def task(self) -> Text:
        """A label, such as "draw or stand"."""
        task = self.wording.task(self)
        return task.label if task else ""

    @property
    def task_beside_name(self) -> Text:
        """Such as "to draw or stand"."""
        task = self.wording.task(self)
        return task.beside_name if task else ""

    def task_of(self, name: Text, count: int = 1) -> Text:
        """Such as "Han to draw or stand". `name` stands for `count` players."""
        task = self.wording.task(self)
        return task.with_name.filled(name=name, count=count) if task else ""

    @property
    def effects(self) -> tuple[Text, ...]:
        return self.wording.effects(self)

    @property
    def tokens_in_force(self) -> tuple[Text, ...]:
        """The names of those behind its `effects`."""
        return self.wording.tokens_in_force(self)

    @property
    def counters(self) -> tuple[tuple[Text, int], ...]:
        # Translators (each): Before an amount. The sabacc pot grows until a special hand wins it.
        pots = (Sentence("Pot"), self.pot), (Sentence("Sabacc pot"), self.sabacc_pot or None)
        return tuple((name, credits) for name, credits in pots if credits is not None)
