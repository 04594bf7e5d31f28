"""Cards and dice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated, Any, TypeVar

from pydantic import Field
from pydantic_core import CoreSchema, core_schema

from sabacc.sentences import ENGLISH, Sentence, Text
from sabacc.words import joined

T = TypeVar("T")
Pips = Annotated[int, Field(ge=1, le=6)]
Side = Annotated[int, Field(ge=0, le=1)]  # which of two decks

_BY_CODE: dict[str, "Card"] = {}
_ORDER = attrgetter("order")
# Translators (each): A suit, as a face of a die.
_SHAPES = {
    "circle": Sentence("circle"),
    "square": Sentence("square"),
    "triangle": Sentence("triangle"),
}


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """A kind of card. There is one object for each, so copies in a deck are identical."""

    suit: str
    value: int
    words: Text
    code: str  # What saves hold. Names are free to change; codes are not.
    order: tuple[int, str]  # in a hand

    @property
    def label(self) -> str:
        return ENGLISH.word(self.words)

    def __repr__(self) -> str:
        return self.label

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return from_code, (self.code,)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            from_code,
            serialization=core_schema.plain_serializer_function_ser_schema(lambda c: c.code),
        )


@dataclass(frozen=True, slots=True)
class Die:
    """A die as it fell."""

    face: str
    kind: str = "d6"

    @property
    def words(self) -> Text:
        return _SHAPES.get(self.face, self.face)


D6 = {pips: Die(str(pips)) for pips in range(1, 7)}


def card(suit: str, value: int, words: Text) -> Card:
    code = f"{suit}:{value}"
    return _BY_CODE.setdefault(code, Card(suit, value, words, code, (-value, suit)))


def from_code(code: object) -> Card:
    if not isinstance(code, str) or code not in _BY_CODE:
        raise ValueError(f"{code!r} is not a card")
    return _BY_CODE[code]


def in_order(cards: Iterable[Card]) -> list[Card]:
    """Highest first. A hand kept this way does not tell which card came last."""
    return sorted(cards, key=_ORDER)


def spread(cards: Iterable[Card]) -> Text:
    return joined(", ", (card.words for card in cards))


def total(cards: Iterable[Card]) -> int:
    points = 0
    for card in cards:  # For so few, a loop takes half the time of `sum`.
        points += card.value
    return points


def without(cards: list[T], at: int) -> list[T]:
    return cards[:at] + cards[at + 1 :]
