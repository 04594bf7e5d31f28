"""A Spike hand's chance of winning, by expectimax over the next draws.

Hands here are sorted tuples of values. Rivals are not simulated: their final totals are taken
to fall off geometrically from zero, at rates fitted to the hard droid's own play.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

Values = tuple[int, ...]

# By how many card actions a rival gets between their last deal and the showdown:
# the chance of a total of zero, and the chance that a miss is by at least one more.
_RIVALS = {0: (0.04, 0.87), 1: (0.25, 0.70), 2: (0.45, 0.52), 3: (0.59, 0.41)}
_BLIND_RIVALS = {0: (0.05, 0.86), 1: (0.17, 0.74), 2: (0.28, 0.69), 3: (0.33, 0.58)}
_FULL_DECK = {value: (3 if value else 2) / 62 for value in range(-10, 11)}
_FARTHEST = 60


class Field(NamedTuple):
    """Who must be beaten."""

    rivals: int
    actions: int
    positive_wins: bool
    blind: bool  # whether a discard must come before the new card is seen


@cache
def _by_total(field: Field) -> list[float]:
    """Indexed by total, with negative totals counting from the end."""
    zero, fall = (_BLIND_RIVALS if field.blind else _RIVALS)[field.actions]

    def beats_one(total: int) -> float:
        if not total:
            return 1 - zero / 2
        as_far = (1 - zero) * fall ** (abs(total) - 1)
        ties_won = (0.75 if total > 0 else 0.25) if field.positive_wins else 0.5
        return as_far * (fall + (1 - fall) * ties_won)

    totals = (*range(_FARTHEST + 1), *range(-_FARTHEST, 0))
    return [beats_one(total) ** field.rivals for total in totals]


def distance(hand: Values) -> int:
    return abs(sum(hand))


def with_card(hand: Values, value: int) -> Values:
    return tuple(sorted((*hand, value)))


def less_one(hand: Values) -> Iterator[Values]:
    return (hand[:at] + hand[at + 1 :] for at in range(len(hand)))


@lru_cache(maxsize=20_000)
def holding(hand: Values, draws: int, field: Field) -> float:
    """The chance of winning with this many draws to come, and no shift."""
    standing = _by_total(field)[sum(hand)]
    if draws and field.blind:
        return max(standing, *(_gaining_last(sum(hand) - value, field) for value in (0, *hand)))
    return max(standing, drawing(hand, _FULL_DECK, draws - 1, field)) if draws else standing


def gaining(hand: Values, unseen: Mapping[int, float], draws: int, field: Field) -> float:
    """Taking an unseen card that must be kept."""
    return sum(p * holding(with_card(hand, value), draws, field) for value, p in unseen.items())


@lru_cache(maxsize=4096)
def _gaining_last(total: int, field: Field) -> float:
    return sum(p * _by_total(field)[total + value] for value, p in _FULL_DECK.items())


def drawing(hand: Values, unseen: Mapping[int, float], draws: int, field: Field) -> float:
    if draws:
        return sum(p * taking(hand, value, draws, field) for value, p in unseen.items())
    # The last draw needs only totals, and is where nearly all the time goes.
    wins, total = _by_total(field), sum(hand)
    bases = [total, *(total - value for value in hand)]
    return sum(
        p * max(wins[total], *[wins[b + value] for b in bases]) for value, p in unseen.items()
    )


def taking(hand: Values, value: int, draws: int, field: Field) -> float:
    more = with_card(hand, value)
    return max(holding(kept, draws, field) for kept in (more, *less_one(more)))
