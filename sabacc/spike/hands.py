"""The three rankings."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from sabacc.cards import Card, total
from sabacc.decks import DECKS, read_values
from sabacc.ranking import Score
from sabacc.spike.named import NAMES, name_zero
from sabacc.spike.options import SpikeOptions
from sabacc.words import signed

_CLOSER = "the total closest to zero"
_POSITIVE = "a positive total beating a negative one"
_MORE = "holding more cards"
_TAIL = (_MORE, "the higher sum of positive cards", "the highest positive card")


def score(cards: Iterable[Card], options: SpikeOptions) -> Score:
    return score_values((card.value for card in cards), options)


def score_values(values: Iterable[int], options: SpikeOptions) -> Score:
    return _score(
        tuple(sorted(values)), options.ranking, options.positive_wins, options.prime_sabacc
    )


def worth(cards: list[Card], options: SpikeOptions) -> str:
    """A hand in words: "total +3", or "Yee-Haa (total 0)"."""
    if points := total(cards):
        return f"total {signed(points)}"
    return f"{score(cards, options).name} (total 0)"


def score_text(hand: str, **options: Any) -> Score:
    rules = SpikeOptions.choose(**options)
    return score_values(read_values(hand, DECKS[rules.deck], 5), rules)


def closest(points: int, positive_wins: bool) -> Score:
    key = (abs(points), int(points < 0 and positive_wins))
    return Score(key, f"Total {signed(points)}" if points else "Sabacc", (_CLOSER, _POSITIVE))


@lru_cache(maxsize=16_384)
def _score(values: tuple[int, ...], ranking: str, positive_wins: bool, prime: bool) -> Score:
    if ranking == "named":
        return _named(values, prime)
    if ranking == "boxed":
        return _boxed(values)
    return closest(sum(values), positive_wins)


def _boxed(values: tuple[int, ...]) -> Score:
    points = sum(values)
    if values == (-10, 0, 10):
        return Score((0,), "Prime Sabacc", ("+10, -10 and 0 being the best hand",))
    if not points:
        key = (1, -len(values), -sum(map(abs, values)))
        return Score(key, "Sabacc", (_CLOSER, _MORE, "the higher cards"))
    reasons = (_CLOSER, _CLOSER, _POSITIVE, _MORE)
    return Score((2, abs(points), points < 0, -len(values)), f"Total {signed(points)}", reasons)


def _named(values: tuple[int, ...], prime_sabacc: bool) -> Score:
    points = sum(values)
    positives = [value for value in values if value > 0]
    tail = (-len(values), -sum(positives), -max(positives, default=0))
    if points:
        key = (len(NAMES) - 1, abs(points), points < 0, *tail)
        return Score(key, "Nulrhek", (_CLOSER, _CLOSER, _POSITIVE, *_TAIL))
    name, face = name_zero(values, prime_sabacc)
    reasons = (f"{name} being the highest-ranked hand", f"the lower {name}", "", *_TAIL)
    return Score((NAMES.index(name), face, 0, *tail), name, reasons)
