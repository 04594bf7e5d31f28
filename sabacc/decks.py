"""The decks of signed cards, from -10 to +10."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sabacc.cards import Card, card
from sabacc.sentences import Sentence
from sabacc.words import signed

SUIT_MARKS = {"circle": "●", "square": "■", "triangle": "▲"}
# Discord turns the solid spade and club into black emoji, which vanish in its dark theme.
_MARKS = SUIT_MARKS | {"spade": "♤", "club": "♧", "heart": "♥", "diamond": "♦"}

SYLOP = card("sylop", 0, Sentence("Sylop (0)"))
JOKER = card("joker", 0, Sentence("Joker (0)"))


def _run(sign: int, *suits: str) -> tuple[Card, ...]:
    values = [sign * face for face in range(1, 11)]
    return tuple(card(suit, v, f"{v:+}{_MARKS[suit]}") for suit in suits for v in values)


DECKS = {
    "sabacc": (*_run(+1, *SUIT_MARKS), *_run(-1, *SUIT_MARKS), SYLOP, SYLOP),
    "standard": (*_run(+1, "spade", "club"), *_run(-1, "heart", "diamond"), JOKER, JOKER),
    "double": (
        *_run(+1, "spade", "club", "spade"),
        *_run(-1, "heart", "diamond", "heart"),
        JOKER,
        JOKER,
    ),
}


def beyond(deck: Sequence[Card], values: Iterable[int]) -> list[int]:
    """Those of a hand's values that the deck has too few of."""
    return list(Counter(values) - Counter(card.value for card in deck))


def read_values(hand: str, deck: Sequence[Card], most: int) -> list[int]:
    """Read "+5 -5 0", if the deck could deal it."""
    try:
        values = [int(word) for word in hand.replace(",", " ").split()]
    except ValueError:
        raise ValueError(f"{hand!r} is not a hand. Write values, such as '+5 -5 0'.") from None
    if not 2 <= len(values) <= most:
        raise ValueError(f"A hand has 2 to {most} cards, and {hand!r} has {len(values)}.")
    if extra := beyond(deck, values):
        raise ValueError(f"The deck has too few cards worth {signed(extra[0])} for {hand!r}.")
    return values
