"""What has happened, as facts. They are stored, so a kind or a key never changes its meaning."""

from dataclasses import dataclass
from typing import Literal

from sabacc.cards import Card, Die
from sabacc.ranking import Worth
from sabacc.sentences import Text
from sabacc.wording import WORDINGS

# fmt: off
Kind = Literal[
    "deal", "dealt", "stand", "draw", "drawn", "take", "discard", "keep", "junk", "protect",
    "ready", "call-hand", "roll", "pick", "shift", "showdown", "walkover", "share",
    "blind", "check", "call", "bet", "raise", "fold", "uncalled", "rise",
    "tokens", "declare", "token", "lapse",
    "join", "rebuy", "leave", "out", "last", "void", "timeout", "back", "host",
    # These come only as parts of a post.
    "decided", "blind-draw", "demise", "pay", "carry", "fine", "unwon", "give-up", "locked",
    "spared", "in-force", "effect",
]
# fmt: on
_POSTS: set[Kind] = {"roll", "shift", "showdown", "walkover", "share", "declare", "token", "host"}


@dataclass(frozen=True, slots=True)
class Chips:
    """What became of one player's own pot and stock."""

    back: int
    lost: int
    taxed: int
    stock: int


@dataclass(frozen=True, slots=True)
class Shown:
    """A hand turned over at a showdown."""

    seat: int
    cards: tuple[Card, ...]
    rank: Worth | None
    won: bool
    merit: tuple[int, ...]  # The least is the variant's finest hand, whatever the house rules.
    net: int | None = None  # credits won or lost on the hand
    chips: Chips | None = None
    picked: tuple[int, ...] = ()  # from dice, for its cards
    told: tuple[str, ...] = ()  # Format 1 kept the worth and the outcome as words, with no rank.
    level: bool = False  # with the hand that is shown before it

    @property
    def worth(self) -> str:
        return WORDINGS[self.rank.variant].shown(self)[0] if self.rank else self.told[0]

    @property
    def outcome(self) -> str:
        return WORDINGS[self.rank.variant].shown(self)[1] if self.rank else self.told[1]


# Not frozen, since that makes one several times slower to build. Only `Game._tell` changes one.
@dataclass(slots=True, unsafe_hash=True)
class Event:
    """Something that happened. In its text, `{2}` stands for the name of seat 2."""

    kind: Kind
    seat: int | None = None  # who did it, or whom it befell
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
    sabacc_ante: int = 0  # of a deal, on top of its ante
    worth: Worth | None = None
    hands: tuple[Shown, ...] = ()
    shifted: tuple[int, ...] = ()  # the seats that a shift, or a shift token, catches in the hand
    parts: tuple["Event", ...] = ()  # what else a post tells
    # The game fills in these three.
    variant: str = ""
    deal: int = 0
    round: int = 0
    told: tuple[str, ...] = ()  # Format 1 kept the text, the title and the details as words.

    @property
    def is_post(self) -> bool:
        """Whether it stays in the channel, or is only a line in the log."""
        return self.kind in _POSTS or (self.kind, self.how) == ("leave", "open")

    @property
    def text(self) -> str:
        return self.told[0] if self.told else WORDINGS[self.variant].text(self)

    @property
    def words(self) -> Text:
        return self.text

    @property
    def title(self) -> str:
        return self.told[1] if self.told else WORDINGS[self.variant].title(self)

    @property
    def details(self) -> tuple[str, ...]:
        return self.told[2:] or tuple(map(WORDINGS[self.variant].text, self.parts))
