"""The 76-card deck, and its ranking."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Any, ClassVar

from sabacc.cards import Card, card, total
from sabacc.decks import read_values
from sabacc.ranking import Score, Worth
from sabacc.sentences import Sentence
from sabacc.traditional.options import TraditionalOptions
from sabacc.words import signed

SABACC = 23
MOST_CARDS = 12
ARRAY, PURE, PLAIN, BOMB = 0, 1, 2, 3  # stored in merits
_ARRAY, _EMPRESS = [0, 2, 3], [-2, -2]
_NAMED_TOTALS = {sum(_ARRAY), sum(_EMPRESS)}  # With any other, the total is all that counts.

# Translators (each): A card of a suit: "+7 Coins".
_SUITS = {
    "coins": Sentence("{value} Coins"),
    "flasks": Sentence("{value} Flasks"),
    "sabers": Sentence("{value} Sabers"),
    "staves": Sentence("{value} Staves"),
}
# Translators (each): A card's value and its name.
_FACES = {
    0: Sentence("0 Idiot"),
    -2: Sentence("-2 Queen"),
    -8: Sentence("-8 Endurance"),
    -11: Sentence("-11 Balance"),
    -13: Sentence("-13 Demise"),
    -14: Sentence("-14 Moderation"),
    -15: Sentence("-15 Evil One"),
    -17: Sentence("-17 Star"),
}
DECK = (
    *(
        card(suit, value, name.filled(value=signed(value)))
        for suit, name in _SUITS.items()
        for value in range(1, 16)
    ),
    *[card("face", value, name) for value, name in _FACES.items()] * 2,
)


class TraditionalWorth(Worth):
    NAMES: ClassVar = {
        "array": Sentence("Idiot's Array"),
        "pure": Sentence("Pure Sabacc"),
        "empress": Sentence("Fairy Empress"),
        # Translators: the name of a bust hand: 0, or beyond 23 or -23
        "bomb": Sentence("Bomb out"),
    }


def score(cards: Iterable[int], options: TraditionalOptions) -> Score:
    values = sorted(cards)
    array, empress = values == _ARRAY, values == _EMPRESS and options.fairy_empress
    return _score(sum(values), array, empress, options.positive_wins)


@cache
def _score(points: int, array: bool, empress: bool, positive_wins: bool) -> Score:
    worse_sign = int((points < 0) == positive_wins)
    reasons = ("closer", "closer", "positive" if positive_wins else "negative")
    named = partial(TraditionalWorth, "traditional", number=points)
    if array:
        return Score((ARRAY, 0, 0), named("array"), ("array",))
    if abs(points) == SABACC:
        return Score((PURE, 0, worse_sign), named("pure"), reasons)
    if empress:
        return Score((PLAIN, 0, 0), named("empress"), ("empress", "empress"))
    if 0 < abs(points) < SABACC:
        key = (PLAIN, SABACC - abs(points), worse_sign)
        return Score(key, named("total"), ("no-bomb", *reasons[1:]))
    return Score((BOMB, 0, 0), named("bomb"), ())


def of_cards(cards: Sequence[Card], options: TraditionalOptions) -> Score:
    points = total(cards)
    if points in _NAMED_TOTALS:
        return score([card.value for card in cards], options)
    return _score(points, False, False, options.positive_wins)


def score_text(hand: str, **options: Any) -> Score:
    return score(read_values(hand, DECK, MOST_CARDS), TraditionalOptions.choose(**options))
