"""The odds of each hand's final score, and a model of how a typical player draws."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import product

from sabacc.kessel import hands
from sabacc.kessel.hands import Effects, Values, swapped
from sabacc.kessel.kits import SIDES, Kit

Key = tuple[int, ...]  # of a score: the smaller wins
Deck = dict[int, float]  # the chance of drawing each value
Spread = dict[Values, float]  # the chance of each hand

_PAIRED = 0.45  # the merit that parts the worst pair from the best of the rest


def deck_of(values: list[int]) -> Deck:
    return {value: copies / len(values) for value, copies in Counter(values).items()}


@cache
def endings(hand: Values, effects: Effects) -> tuple[tuple[Key, float], ...]:
    """The keys that a hand may have once its Imposters are rolled, with their chances."""
    side = next((side for side in SIDES if effects.rolls_for(hand[side])), None)
    if side is None:
        return ((hands.score(hand, effects).key, 1.0),)
    by_die = sorted((endings(swapped(hand, side, die), effects) for die in range(1, 7)), key=min)
    found: dict[Key, float] = defaultdict(float)
    for rank, picked in enumerate(by_die):
        for key, chance in picked:
            found[key] += chance * (11 - 2 * rank) / 36  # that it is the better of two dice
    return tuple(found.items())


def _merit(key: Key) -> float:
    """Roughly how often a hand with this key wins."""
    rank, number, total = key
    return 0.3 - 0.07 * number - 0.003 * total if rank == hands.NO_PAIR else 0.95 - 0.08 * number


def mixed(parts: Iterable[tuple[Spread, float]]) -> Spread:
    """The weighted average of several spreads."""
    found: Spread = defaultdict(float)
    for spread, weight in parts:
        for hand, chance in spread.items():
            found[hand] += weight * chance
    total = sum(found.values())
    return {hand: chance / total for hand, chance in found.items()}


class Odds:
    """The tables that depend only on the kit and the ranking in force."""

    def __init__(self, kit: Kit, effects: Effects) -> None:
        self.deck = deck_of([card.value for card in kit.faces[0]])
        self.dealt: Spread = {
            (a, b): p * q for (a, p), (b, q) in product(self.deck.items(), repeat=2)
        }
        self.endings = {hand: endings(hand, effects) for hand in self.dealt}
        self.keys = sorted({key for ends in self.endings.values() for key, _ in ends})
        self.dealt_keys = tuple(self.ends(self.dealt).items())
        self.merit = {
            hand: sum(p * _merit(key) for key, p in ends) for hand, ends in self.endings.items()
        }

    def ends(self, spread: Spread) -> dict[Key, float]:
        found = dict.fromkeys(self.keys, 0.0)
        for hand, chance in spread.items():
            for key, share in self.endings[hand]:
                found[key] += chance * share
        return found

    def paired(self, hand: Values) -> bool:
        return self.merit[hand] > _PAIRED

    def draw_chance(self, hand: Values) -> float:
        """The chance that a typical player pays for a card."""
        if self.paired(hand):
            return 0.04 if self.merit[hand] > 0.6 else 0.1
        (key, chance), *_ = self.endings[hand]
        return 0.5 if chance == 1 and key[1] == 1 else 0.92

    @cached_property
    def after_draw(self) -> dict[Values, Spread]:
        """What each hand may become by drawing an unseen card, on its better side."""
        return {
            hand: max((self._drawing(hand, side) for side in SIDES), key=self._average)
            for hand in self.dealt
        }

    @cached_property
    def after_turn(self) -> dict[Values, Spread]:
        """What each hand may become in a turn: take a discard that pairs, else draw or stand."""
        found = {}
        for hand in self.dealt:
            eager, takes = self.draw_chance(hand), {} if self.paired(hand) else self.takes(hand)
            blind = max(1 - sum(takes.values()), 0)
            parts = (takes, 1), (self.after_draw[hand], blind * eager)
            found[hand] = mixed((*parts, ({hand: 1.0}, blind * (1 - eager))))
        return found

    def takes(self, hand: Values) -> Spread:
        """The better pairs that a discard could make, each with the chance that it lies there."""
        made = ((swapped(hand, side, v), p) for side in SIDES for v, p in self.deck.items())
        least = max(self.merit[hand], _PAIRED)
        return {new: p for new, p in made if self.merit[new] > least}

    def _drawing(self, hand: Values, side: int) -> Spread:
        found: Spread = defaultdict(float)
        for value, chance in self.deck.items():
            new = swapped(hand, side, value)
            found[new if self.merit[new] > self.merit[hand] else hand] += chance
        return found

    def _average(self, spread: Spread) -> float:
        return sum(chance * self.merit[hand] for hand, chance in spread.items())


@lru_cache(maxsize=48)
def odds_for(kit: Kit, effects: Effects) -> Odds:
    return Odds(kit, effects)
