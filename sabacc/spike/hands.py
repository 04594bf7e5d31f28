"""The three rankings."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from typing import Any, ClassVar

from sabacc.cards import Card, total, without
from sabacc.decks import DECKS, read_values
from sabacc.ranking import Score, Worth
from sabacc.sentences import Sentence, Text
from sabacc.spike.named import RANKS, name_zero
from sabacc.spike.options import SpikeOptions
from sabacc.words import signed

_TAIL = ("more", "positive-sum", "positive-card")


class SpikeWorth(Worth):
    # Translators (each): The name of a hand. Invented words can stay as they are.
    NAMES: ClassVar = {
        "pure": Sentence("Pure Sabacc"),
        "full": Sentence("Full Sabacc"),
        "fleet": Sentence("Fleet"),
        "prime": Sentence("Prime Sabacc"),
        "yee-haa": Sentence("Yee-Haa"),
        "rhylet": Sentence("Rhylet"),
        "squadron": Sentence("Squadron"),
        "gee-whiz": Sentence("Gee Whiz"),
        "straight": Sentence("Straight Khyron"),
        "banthas": Sentence("Banthas Wild"),
        "two-pairs": Sentence("Rule of Two"),
        "pair": Sentence("Sabacc with a pair"),
        "sabacc": Sentence("Sabacc"),
        "nulrhek": Sentence("Nulrhek"),
    }

    @property
    def words(self) -> Text:
        if self.number:
            return Sentence("total {total}", total=signed(self.number))
        return super().words


_worth = cache(partial(SpikeWorth, "spike"))


def score(cards: Iterable[Card], options: SpikeOptions) -> Score:
    if options.ranking == "closest":  # The total is all that counts.
        return closest(total(cards), options.positive_wins)
    return score_values([card.value for card in cards], options)


def score_values(values: Iterable[int], options: SpikeOptions) -> Score:
    return _score(
        tuple(sorted(values)), options.ranking, options.positive_wins, options.prime_sabacc
    )


def worths_without(cards: list[Card], options: SpikeOptions) -> list[Worth]:
    """Of the hand without each of its cards in turn."""
    if options.ranking == "closest":
        points, positive_wins = total(cards), options.positive_wins
        return [closest(points - card.value, positive_wins).worth for card in cards]
    return [score(without(cards, at), options).worth for at in range(len(cards))]


def score_text(hand: str, **options: Any) -> Score:
    rules = SpikeOptions.choose(**options)
    return score_values(read_values(hand, DECKS[rules.deck], 5), rules)


@cache
def closest(points: int, positive_wins: bool) -> Score:
    key = (abs(points), int(points < 0 and positive_wins))
    return Score(key, _worth("total" if points else "sabacc", points), ("closer", "positive"))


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
        return Score((0,), _worth("prime"), ("prime",))
    if not points:
        key = (1, -len(values), -sum(map(abs, values)))
        return Score(key, _worth("sabacc"), ("closer", "more", "higher"))
    reasons = ("closer", "closer", "positive", "more")
    return Score((2, abs(points), points < 0, -len(values)), _worth("total", points), reasons)


def _named(values: tuple[int, ...], prime_sabacc: bool) -> Score:
    """Of sorted values."""
    points = sum(values)
    positives = [value for value in values if value > 0] or [0]
    tail = (-len(values), -sum(positives), -positives[-1])
    if points:
        key = (RANKS["nulrhek"], abs(points), points < 0, *tail)
        return Score(key, _worth("nulrhek", points), ("closer", "closer", "positive", *_TAIL))
    name, face = name_zero(values, prime_sabacc)
    return Score((RANKS[name], face, 0, *tail), _worth(name), ("named", "lower", "", *_TAIL))
