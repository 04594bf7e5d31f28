"""What a player is offered, and what they answer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from sabacc.cards import Card
from sabacc.old_words import count
from sabacc.ranking import Worth
from sabacc.sentences import ENGLISH, Argument, Sentence, Text
from sabacc.wording import WORDINGS
from sabacc.words import either

Verb = Literal["draw", "discard", "stand", "bet", "fold", "choose"]


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is as it was."""

    def __init__(self, words: Text, /, **arguments: Argument) -> None:
        self.words = Sentence(words, **arguments) if type(words) is str else words
        super().__init__(ENGLISH.word(self.words))


@dataclass(frozen=True, slots=True)
class Move:
    """The key of an offer, with the picks or the amount that it asks for."""

    key: str
    picks: tuple[str, ...] = ()
    amount: int | None = None

    def __post_init__(self) -> None:
        if type(self.picks) is not tuple and isinstance(self.picks, Collection):
            object.__setattr__(self, "picks", tuple(self.picks))


@dataclass(frozen=True, slots=True)
class Choice:
    """A card, a seat or a token to pick. In its label, `{2}` stands for the name of seat 2."""

    key: str
    variant: str = ""
    card: Card | None = None
    seat: int | None = None
    stack: int = 0  # that seat's
    token: str | None = None
    after: Worth | None = None  # the hand with this pick alone, if that is certain
    total: int | None = None  # of the cards that are certain, if the hand is not

    @property
    def label(self) -> str:
        return WORDINGS[self.variant].choice(self)[0]

    @property
    def words(self) -> Text:
        return self.label

    @property
    def preview(self) -> str:
        return WORDINGS[self.variant].choice(self)[1]


@dataclass(frozen=True, slots=True)
class Pick:
    """So many from a list. The list is for the player's eyes only."""

    choices: tuple[Choice, ...]
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class Amount:
    """A number in a range, whose top is all that the player has."""

    least: int
    most: int
    usual: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Offer:
    """A plain choice, unless it has a `pick` or an `amount`.

    Of a public offer, everyone may know all but `pick`, `after`, `total` and the preview.
    """

    key: str
    verb: Verb
    variant: str = ""
    how: str = ""  # narrows the key, where it has several senses
    public: bool = True
    pick: Pick | None = None
    amount: Amount | None = None
    cost: int = 0  # to pay now: with an amount, for the least
    matches: int = 0  # the bet that stands
    all_in: bool = False  # whether the cost is all that the player has
    card: Card | None = None  # to take or to discard
    side: int | None = None  # which of two decks
    die: int | None = None
    token: str | None = None
    after: Worth | None = None  # the hand after it, if that is certain
    total: int | None = None  # after taking a card, with a discard still to choose

    @property
    def label(self) -> str:
        return WORDINGS[self.variant].offer(self)[0]

    @property
    def words(self) -> Text:
        return self.label

    @property
    def preview(self) -> str:
        return WORDINGS[self.variant].offer(self)[1]

    @property
    def outcome(self) -> str:
        """What it makes of the hand, in a word or a number. It is as private as the preview."""
        return "" if self.key == "stand" else WORDINGS[self.variant].outcome(self)

    @property
    def amount_label(self) -> str:
        """What goes before an amount: "Raise to"."""
        return WORDINGS[self.variant].AMOUNTS[self.key]

    @property
    def plain(self) -> bool:
        return self.pick is None and self.amount is None


# A frozen dataclass is slow to build, and most of these come up again and again.
shared_offer = lru_cache(maxsize=8192)(Offer)
shared_choice = lru_cache(maxsize=8192)(Choice)


def check(move: Move, offers: Sequence[Offer]) -> None:
    """Raise `IllegalMove` unless the move answers one of the offers."""
    for offer in offers:
        if offer.key == move.key:
            if offer.amount or move.amount is not None:
                _check_amount(move, offer)
            if offer.pick or move.picks != ():
                _check_picks(move, offer)
            return
    labels = either(o.label for o in offers)
    raise IllegalMove(f"That move is not open to you now. Choose {labels}.")


def _check_amount(move: Move, offer: Offer) -> None:
    amount = offer.amount
    if amount is None:
        if move.amount is not None:
            raise IllegalMove(f"{offer.label} takes no amount.")
    elif type(move.amount) is not int or not amount.least <= move.amount <= amount.most:
        raise IllegalMove(f"{offer.label} takes an amount from {amount.least} to {amount.most}.")


def _check_picks(move: Move, offer: Offer) -> None:
    if not isinstance(move.picks, tuple) or not all(isinstance(key, str) for key in move.picks):
        raise IllegalMove(f"Picks are a tuple of the keys of choices, not {move.picks!r}.")
    pick = offer.pick
    if pick is None:
        if move.picks:
            raise IllegalMove(f"{offer.label} takes no picks.")
        return
    known = {choice.key for choice in pick.choices}.intersection(move.picks)
    if len(known) != len(move.picks) or not pick.least <= len(known) <= pick.most:
        least = "" if pick.least == pick.most else f"{pick.least} to "
        wanted = count(pick.most, "different pick")
        raise IllegalMove(f"{offer.label} takes {least}{wanted} from its list.")
