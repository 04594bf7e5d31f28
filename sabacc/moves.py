"""What a player is offered, and what they answer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Literal, NamedTuple, Protocol

from sabacc.cards import Card
from sabacc.ranking import Worth
from sabacc.sentences import ENGLISH, Argument, Plural, Sentence, Text, Words
from sabacc.words import either

Verb = Literal["draw", "discard", "stand", "bet", "fold", "choose"]

_EXACT_PICKS = Plural(
    "{move} takes {count} different pick from its list.",
    "{move} takes {count} different picks from its list.",
)
_RANGE_OF_PICKS = Plural(
    "{move} takes {least} to {count} different pick from its list.",
    "{move} takes {least} to {count} different picks from its list.",
)


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is as it was."""

    def __init__(self, words: Text, /, **arguments: Argument) -> None:
        self.words = words if isinstance(words, Words) else Sentence(words, **arguments)
        super().__init__(ENGLISH.word(self.words))


class MoveWording(Protocol):
    def offer(self, offer: "Offer") -> Text: ...
    def short_offer(self, offer: "Offer") -> Text: ...
    def preview(self, offer: "Offer") -> Text: ...
    def outcome(self, offer: "Offer") -> Text: ...
    def move(self, offer: "Offer", move: "Move") -> Text: ...
    def amount_range(self, offer: "Offer") -> Text: ...
    def choice(self, choice: "Choice") -> Text: ...
    def choice_preview(self, choice: "Choice") -> Text: ...


@dataclass(frozen=True, slots=True)
class Move:
    """The key of an offer, with the picks or the amount that it asks for."""

    key: str
    picks: tuple[str, ...] = ()
    amount: int | None = None

    def __post_init__(self) -> None:
        if type(self.picks) is not tuple and isinstance(self.picks, Collection):
            object.__setattr__(self, "picks", tuple(self.picks))


# Every decision builds several of these, and a frozen dataclass takes four times as long.
class Choice(NamedTuple):
    """A card, a seat or a token to pick. In its label, `{2}` stands for the name of seat 2."""

    key: str
    wording: MoveWording
    card: Card | None = None
    after: Worth | None = None  # the hand with this pick alone, if that is certain
    total: int | None = None  # of the cards that are certain, if the hand is not
    seat: int | None = None
    stack: int = 0  # that seat's chips

    @property
    def label(self) -> str:
        return ENGLISH.word(self.words)

    @property
    def words(self) -> Text:
        return self.wording.choice(self)

    @property
    def preview(self) -> Text:
        return self.wording.choice_preview(self)


class Pick(NamedTuple):
    """A number of choices to make from a list, which only the player may see."""

    choices: tuple[Choice, ...]
    least: int = 1
    most: int = 1


class Amount(NamedTuple):
    """A number in a range, whose top is all that the player has."""

    least: int
    most: int
    usual: tuple[int, ...] = ()


class Offer(NamedTuple):
    """A plain choice, unless it has a `pick` or an `amount`.

    Of a public offer, everyone may know all but `pick`, `after`, `total` and the preview.
    """

    key: str
    verb: Verb
    wording: MoveWording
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
        return ENGLISH.word(self.words)

    @property
    def words(self) -> Text:
        return self.wording.offer(self)

    @property
    def short_words(self) -> Text:
        """Its card is named without its `side`, for a place where that is plain."""
        return self.wording.short_offer(self)

    @property
    def preview(self) -> Text:
        return self.wording.preview(self)

    @property
    def outcome(self) -> Text:
        """What it makes of the hand, in a word or a number. It is as private as the preview."""
        return "" if self.key == "stand" else self.wording.outcome(self)

    @property
    def amount_range(self) -> Text:
        """Such as "Raise to (4 to 99)"."""
        return self.wording.amount_range(self)

    @property
    def plain(self) -> bool:
        return self.pick is None and self.amount is None

    def with_amount(self, amount: int) -> Text:
        """Such as "Raise to 20"."""
        return self.describe(Move(self.key, amount=amount))

    def describe(self, move: Move) -> Text:
        """A whole answer to this offer, such as "Play Target Tariff on {2}"."""
        return self.words if self.plain else self.wording.move(self, move)


def check(move: Move, offers: Sequence[Offer]) -> None:
    """Raise `IllegalMove` unless the move answers one of the offers."""
    for offer in offers:
        if offer.key == move.key:
            if offer.amount or move.amount is not None:
                _check_amount(move, offer)
            if offer.pick or move.picks != ():
                _check_picks(move, offer)
            return
    labels = either(offer.words for offer in offers)
    raise IllegalMove("That move is not open to you now. Choose {moves}.", moves=labels)


def _check_amount(move: Move, offer: Offer) -> None:
    amount = offer.amount
    if amount is None:
        # Translators: {move} is a button's label, such as Fold.
        raise IllegalMove("{move} takes no amount.", move=offer.words)
    if type(move.amount) is not int or not amount.least <= move.amount <= amount.most:
        raise IllegalMove(
            "{move} takes an amount from {least} to {most}.",
            move=offer.words,
            least=amount.least,
            most=amount.most,
        )


def _check_picks(move: Move, offer: Offer) -> None:
    if not isinstance(move.picks, tuple) or not all(map(isinstance, move.picks, repeat(str))):
        raise IllegalMove(
            "Picks are a tuple of the keys of choices, not {picks}.", picks=repr(move.picks)
        )
    pick = offer.pick
    if pick is None:
        raise IllegalMove("{move} takes no picks.", move=offer.words)
    known = {choice.key for choice in pick.choices}.intersection(move.picks)
    if len(known) != len(move.picks) or not pick.least <= len(known) <= pick.most:
        refusal = _EXACT_PICKS if pick.least == pick.most else _RANGE_OF_PICKS
        raise IllegalMove(refusal.filled(move=offer.words, least=pick.least, count=pick.most))
