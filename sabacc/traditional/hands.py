"""The 76-card deck, and its ranking."""

from collections.abc import Iterable
from typing import Any

from sabacc.cards import card
from sabacc.decks import read_values
from sabacc.ranking import Score
from sabacc.traditional.options import TraditionalOptions
from sabacc.words import signed

SABACC = 23
MOST_CARDS = 12
ARRAY, PURE, PLAIN, BOMB = range(4)

_FACES = {
    0: "Idiot",
    -2: "Queen",
    -8: "Endurance",
    -11: "Balance",
    -13: "Demise",
    -14: "Moderation",
    -15: "Evil One",
    -17: "Star",
}
DECK = (
    *(
        card(suit.lower(), value, f"{value:+} {suit}")
        for suit in ("Coins", "Flasks", "Sabers", "Staves")
        for value in range(1, 16)
    ),
    *[card("face", value, f"{signed(value)} {name}") for value, name in _FACES.items()] * 2,
)

_CLOSER = "the total closest to 23 or -23"


def score(cards: Iterable[int], options: TraditionalOptions) -> Score:
    values = sorted(cards)
    points = sum(values)
    worse_sign = int((points < 0) == options.positive_wins)
    reasons = (_CLOSER, _CLOSER, f"the {'positive' if options.positive_wins else 'negative'} total")
    if values == [0, 2, 3]:
        return Score(
            (ARRAY, 0, 0), "Idiot's Array", ("the Idiot's Array beating every other hand",)
        )
    if abs(points) == SABACC:
        return Score((PURE, 0, worse_sign), "Pure Sabacc", reasons)
    if values == [-2, -2] and options.fairy_empress:
        return Score((PLAIN, 0, 0), "Fairy Empress", ("the Fairy Empress",) * 2)
    if 0 < abs(points) < SABACC:
        key = (PLAIN, SABACC - abs(points), worse_sign)
        return Score(key, f"Total {signed(points)}", ("not bombing out", *reasons[1:]))
    return Score((BOMB, 0, 0), "Bomb out", ())


def worth(cards: Iterable[int], options: TraditionalOptions) -> str:
    values = list(cards)
    name, points = score(values, options).name, f"total {signed(sum(values))}"
    return points if name.lower() == points else f"{name} ({points})"


def score_text(hand: str, **options: Any) -> Score:
    return score(read_values(hand, DECK, MOST_CARDS), TraditionalOptions.choose(**options))
