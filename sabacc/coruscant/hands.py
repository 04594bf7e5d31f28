"""Ranking a selection against the dice."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from sabacc.cards import Card, total
from sabacc.coruscant.options import CoruscantOptions
from sabacc.decks import DECKS, SUIT_MARKS, SYLOP
from sabacc.ranking import Score, Worth
from sabacc.sentences import Sentence, Text
from sabacc.words import signed

DECK = DECKS["sabacc"]
HAND = 5
GOLD = (0, 0, 5, -5, 10, -10)
SILVER = tuple(SUIT_MARKS)

_SUITS = {suit[0]: suit for suit in SILVER} | {suit: suit for suit in SILVER}
_CARDS = {f"{card.value:+}{card.suit[0]}": card for card in DECK} | {"+0": SYLOP}
# Translators (each): A target: a total to reach, and a suit with its sign.
_TARGETS = {
    "circle": Sentence("{total}, in circles {mark}"),
    "square": Sentence("{total}, in squares {mark}"),
    "triangle": Sentence("{total}, in triangles {mark}"),
}


class Target(NamedTuple):
    number: int
    suit: str

    def suits(self, cards: Sequence[Card]) -> int:
        suited = 0
        for card in cards:
            if card.suit == self.suit or card is SYLOP:
                suited += 1
        return suited

    @property
    def words(self) -> Text:
        return _TARGETS[self.suit].filled(total=signed(self.number), mark=SUIT_MARKS[self.suit])


# Translators (each): {off} is the distance from the target. {suited} counts cards in its suit.
class CoruscantWorth(Worth):
    @property
    def name(self) -> Text:
        return Sentence("{off} off target", off=self.off) if self.off else Sentence("On target")

    @property
    def words(self) -> Text:
        if self.off:
            sentence = Sentence("total {total} ({off} off target, {suited} in suit)")
        else:
            sentence = Sentence("total {total} (on target, {suited} in suit)")
        return sentence.filled(total=signed(self.number), off=self.off, suited=self.suited)


def score(cards: Sequence[Card], target: Target) -> Score:
    return score_of(total(cards), target.suits(cards), target.number)


@cache
def score_of(points: int, suited: int, target: int) -> Score:
    distance = abs(points - target)
    worth = CoruscantWorth("coruscant-shift", "total", points, distance, suited)
    return Score((distance, -suited), worth, ("closer", "suit"))


def subsets(size: int, least: int) -> Iterator[tuple[int, ...]]:
    """Of positions in a hand, the smallest first."""
    for length in range(least, size + 1):
        yield from combinations(range(size), length)


def best_addition(locked: Sequence[Card], free: Sequence[Card], target: Target) -> tuple[int, ...]:
    """Which free cards make the best selection, and of those the fewest."""
    return min(
        subsets(len(free), 0 if locked else 1),
        key=lambda picks: score([*locked, *(free[at] for at in picks)], target).key,
    )


def read(hand: str) -> list[Card]:
    words = [re.sub(r"^(?=\d)", "+", word) for word in hand.lower().replace(",", " ").split()]
    if not 1 <= len(words) <= HAND or not set(words) <= set(_CARDS):
        raise ValueError(f"A selection is 1 to 5 cards, such as '+5t -3c 0', not {hand!r}.")
    cards = [_CARDS[word] for word in words]
    if extra := Counter(cards) - Counter(DECK):
        raise ValueError(f"The deck has too few of {next(iter(extra)).label} for {hand!r}.")
    return cards


def score_text(hand: str, target: int = 0, suit: str = "c", **options: Any) -> Score:
    CoruscantOptions.choose(**options)
    if target not in GOLD or not isinstance(suit, str) or suit not in _SUITS:
        raise ValueError("The target is 0, 5, -5, 10 or -10, and the suit is c, s or t.")
    return score(read(hand), Target(target, _SUITS[suit]))
