"""What a player is offered, and what they answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sabacc.cards import Card
from sabacc.words import count, listed

Verb = Literal["draw", "discard", "stand", "bet", "fold", "choose"]


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is as it was."""


@dataclass(frozen=True, slots=True)
class Move:
    """The key of an offer, with the picks or the amount that it asks for."""

    key: str
    picks: tuple[str, ...] = ()
    amount: int | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    """In its label, `{2}` stands for the name of seat 2."""

    key: str
    label: str
    preview: str = ""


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

    Everyone may see the key and label of a public offer. A preview is always private.
    """

    key: str
    verb: Verb
    label: str
    preview: str = ""
    public: bool = True
    pick: Pick | None = None
    amount: Amount | None = None

    @property
    def plain(self) -> bool:
        return self.pick is None and self.amount is None


def pick_cards(cards: Sequence[Card], previews: Sequence[str], most: int = 1) -> Pick:
    """The key of each choice is the card's place in the list."""
    choices = (Choice(str(at), card.label, previews[at]) for at, card in enumerate(cards))
    return Pick(tuple(choices), 1, most)


def check(move: Move, offers: Sequence[Offer]) -> None:
    """Raise `IllegalMove` unless the move answers one of the offers."""
    offer = next((o for o in offers if o.key == move.key), None)
    if offer is None:
        labels = listed((o.label for o in offers), "or")
        raise IllegalMove(f"That move is not open to you now. Choose {labels}.")
    _check_amount(move, offer)
    _check_picks(move, offer)


def _check_amount(move: Move, offer: Offer) -> None:
    amount = offer.amount
    if amount is None:
        if move.amount is not None:
            raise IllegalMove(f"{offer.label} takes no amount.")
    elif type(move.amount) is not int or not amount.least <= move.amount <= amount.most:
        raise IllegalMove(f"{offer.label} takes an amount from {amount.least} to {amount.most}.")


def _check_picks(move: Move, offer: Offer) -> None:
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
