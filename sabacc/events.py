"""What has happened, as facts. They are stored, so a kind or a key never changes its meaning."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from sabacc.cards import Card, Die, spread
from sabacc.ranking import Worth
from sabacc.sentences import ENGLISH, Plural, Sentence, Text
from sabacc.words import Table, Terms, fill, find, joined, listed, who

# fmt: off
Kind = Literal[
    "deal", "dealt", "stand", "draw", "drawn", "take", "discard", "keep", "junk", "protect",
    "ready", "call-hand", "roll", "pick", "shift", "showdown", "walkover", "share",
    "blind", "check", "call", "bet", "raise", "fold", "uncalled", "rise",
    "tokens", "declare", "token", "lapse",
    "join", "rebuy", "leave", "out", "last", "void", "timeout", "back", "host", "head-start",
    # These come only as parts of a post.
    "decided", "blind-draw", "demise", "pay", "carry", "fine", "unwon", "give-up", "locked",
    "spared", "in-force", "effect",
]
# fmt: on
_POSTS: set[Kind] = {"roll", "shift", "showdown", "walkover", "share", "declare", "token", "host"}


@dataclass(slots=True, unsafe_hash=True)
class Chips:
    """What became of one player's own pot and stock."""

    back: int
    lost: int
    taxed: int
    stock: int

    @property
    def words(self) -> Text:
        # Translators (each): Chips, in a list after a showdown: "1 back, 2 taxed → 3 chips".
        moved = [
            Plural("{count} back", "{count} back", count=self.back) if self.back else "",
            Plural("{count} lost", "{count} lost", count=self.lost) if self.lost else "",
            Plural("{count} taxed", "{count} taxed", count=self.taxed) if self.taxed else "",
        ]
        stock = Plural("{count} chip", "{count} chips", count=self.stock)
        # Translators: neither up nor down
        return joined(" → ", [joined(", ", moved) or Sentence("even"), stock])


@dataclass(slots=True, unsafe_hash=True)  # Not frozen, as an event is not.
class Shown:
    """A hand turned over at a showdown."""

    seat: int
    cards: tuple[Card, ...]
    rank: Worth | None
    won: bool
    merit: tuple[int, ...]  # A sort key, best first, that ignores the house rules.
    net: int | None = None  # credits won or lost on the hand
    chips: Chips | None = None
    picked: tuple[int, ...] = ()  # the dice that were picked for its Imposters
    told: tuple[str, ...] = ()  # Format 1 kept the worth and the outcome as words, with no rank.
    level: bool = False  # tied with the hand that is shown before it

    @property
    def worth(self) -> Text:
        if self.rank is None:
            return self.told[0]
        if not self.picked:
            return self.rank.words
        # Translators: {dice} is the values picked for Imposters: "Sabacc (pair of 3s), picking 3".
        return Sentence("{worth}, picking {dice}", worth=self.rank.words, dice=listed(self.picked))

    @property
    def outcome(self) -> Text:
        if self.rank is None:
            return self.told[1]
        if self.chips:
            return self.chips.words
        if not self.net:
            return "" if self.net is None else Sentence("even")
        # In words, because a signed number beside a hand reads as one more card.
        if self.net > 0:
            return Plural("up {count} credit", "up {count} credits", count=self.net)
        return Plural("down {count} credit", "down {count} credits", count=-self.net)


class EventWording:
    """Words the events that any table can have. A game's `Wording` adds its own."""

    TEXTS: ClassVar[Table] = {
        "leave": Sentence("{who} leaves the table."),
        "leave:droid": Sentence("{who} leaves, and a droid takes over the seat."),
        "leave:removed": Sentence("{who} is removed from the table."),
        "leave:replaced": Sentence("{who} is removed, and a droid takes over the seat."),
        "host": Sentence("{who} is now the host."),
        "timeout": Sentence("{who} runs out of time."),
        "timeout:away": Sentence("{who} runs out of time and is marked away."),
        "back": Sentence("{who} is back."),
        # Translators: {amount} is a number of credits or chips.
        "head-start": Sentence("{who} starts {amount} ahead of each rival."),
        "head-start:behind": Sentence("{who} starts {amount} behind each rival."),
    }
    TITLES: ClassVar[Table] = {"host": Sentence("New host")}
    usual_case = ""  # for a game that shares its tables with another, and differs in a few entries

    def text(self, event: "Event") -> Text:
        sentence = self._find(self.TEXTS, event)
        assert sentence is not None, f"{event.kind}:{event.how} has no text"
        return fill(sentence, self.terms(event))

    def title(self, event: "Event") -> Text:
        return fill(self._find(self.TITLES, event), self.terms(event)) if event.is_post else ""

    def terms(self, event: "Event") -> Terms:
        return {
            "who": "" if event.seat is None else who(event.seat),
            "whom": listed(map(who, event.seats)),
            "amount": event.amount,
            "count": event.amount,
            "cards": spread(event.cards),
            "dice": listed(die.words for die in event.dice),
            "hand": event.worth.name if event.worth else "",
            "worth": event.worth.words if event.worth else "",
            "deal": str(event.deal),
            "round": event.round,
        }

    def _find(self, table: Table, event: "Event") -> Sentence | None:
        how = "numbered" if event.side_pot else event.how
        case = "all-in" if event.all_in else "several" if len(event.seats) > 1 else self.usual_case
        return find(table, event.kind, how, case)

    def __repr__(self) -> str:
        return type(self).__name__

    def __deepcopy__(self, _: object) -> Self:
        return self


_NotStored = Annotated[InstanceOf[EventWording], SkipJsonSchema(), Field(exclude=True)]
_ANY_TABLE = EventWording()


# Not frozen, since that makes one several times slower to build. None changes once it is told.
@dataclass(slots=True, unsafe_hash=True)
class Event:
    """Something that happened. In its text, `{2}` stands for the name of seat 2."""

    kind: Kind
    seat: int | None = None  # who did it, or whom it happened to
    amount: int = 0
    how: str = ""  # a key that narrows the kind: a "big" blind, the "last" roll
    to: int | None = None  # the one seat that may know, or None for everyone
    seats: tuple[int, ...] = ()  # the winners, or the targets
    all_in: bool = False
    cards: tuple[Card, ...] = ()
    dice: tuple[Die, ...] = ()
    tokens: tuple[str, ...] = ()
    side: int | None = None  # which of two decks
    side_pot: int = 0  # which, if there are several
    sabacc_ante: int = 0  # what a deal costs for the sabacc pot, on top of its ante
    worth: Worth | None = None
    hands: tuple[Shown, ...] = ()
    shifted: tuple[int, ...] = ()  # the seats that a shift, or a shift token, catches in the hand
    before: tuple[Card, ...] = ()  # the hand that a shift or a token has replaced with `cards`
    parts: tuple["Event", ...] = ()  # the details of a post
    # The game fills in these four.
    wording: _NotStored = field(default=_ANY_TABLE, compare=False, repr=False)
    variant: str = ""
    deal: int = 0
    round: int = 0
    told: tuple[str, ...] = ()  # Format 1 kept the text, the title and the details as words.

    @property
    def is_post(self) -> bool:
        """Whether it stays in the channel, or is only a line in the log."""
        return self.kind in _POSTS or (self.kind, self.how) == ("leave", "open")

    @property
    def ends_hand(self) -> bool:
        return self.kind in ("showdown", "walkover")

    @property
    def winners(self) -> tuple[int, ...]:
        """Of the hand that it ends."""
        return self.seats if self.seat is None else (self.seat,)

    @property
    def text(self) -> str:
        return ENGLISH.word(self.words)

    @property
    def words(self) -> Text:
        return self.told[0] if self.told else self.wording.text(self)

    @property
    def title(self) -> Text:
        return self.told[1] if self.told else self.wording.title(self)

    @property
    def details(self) -> tuple[Text, ...]:
        return self.told[2:] or tuple(map(self.wording.text, self.parts))
