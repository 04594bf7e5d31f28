"""What a Kessel hand is worth in chips, by expectimax to the end of the round.

Rivals are not simulated. Each is a spread of likely hands: the deck's, tilted towards pairs by
whether they have stood and how many draws they may yet make.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from sabacc.kessel import hands
from sabacc.kessel.hands import Effects
from sabacc.kessel.kits import SIDES, SYLOP

Values = tuple[int, ...]
Key = tuple[int, ...]
Deck = tuple[tuple[int, float], ...]  # each value, and the chance of drawing it

# How much likelier than in the deck a pair is, and a difference of 1, by how settled a rival is.
_TILTS = ((1, 1), (3, 1.5), (5, 2), (8, 2.5), (60, 25))
SETTLED = len(_TILTS) - 1
_OUT = -2.0  # Having no chips is worse than being one short of one chip.


class Rival(NamedTuple):
    settled: int
    known: Values  # 0 where a card is not known


def deck_of(values: list[int]) -> Deck:
    return tuple((value, copies / len(values)) for value, copies in Counter(values).items())


def swapped(hand: Values, side: int, value: int) -> Values:
    return (value, hand[1]) if side == 0 else (hand[0], value)


@cache
def endings(hand: Values, effects: Effects) -> tuple[tuple[Key, float], ...]:
    """The keys that a hand may have once its Imposters are rolled, with their chances."""
    side = next((side for side in SIDES if effects.rolls_for(hand[side])), None)
    if side is None:
        return ((hands.score(hand, effects).key, 1.0),)
    found: dict[Key, float] = defaultdict(float)
    for dice in product(range(1, 7), repeat=2):
        picked = min((endings(swapped(hand, side, die), effects) for die in dice), key=min)
        for key, chance in picked:
            found[key] += chance / 36
    return tuple(found.items())


@lru_cache(maxsize=2048)
def likely_hands(rival: Rival, deck: Deck, effects: Effects) -> tuple[tuple[Values, float], ...]:
    pair, near = _TILTS[rival.settled]
    sides = [((known, 1.0),) if known else deck for known in rival.known]
    weights = {}
    tilt: float
    for (a, p), (b, q) in product(*sides):
        if SYLOP in (a, b) and effects.sylop is None:
            tilt = pair
        elif effects.rolls_for(a) or effects.rolls_for(b):
            tilt = 1
        else:
            rank, gap, _ = hands.score((a, b), effects).key
            tilt = pair if rank != hands.NO_PAIR else near if gap == 1 else 1
        weights[a, b] = p * q * tilt
    total = sum(weights.values())
    return tuple((hand, weight / total) for hand, weight in weights.items())


@lru_cache(maxsize=2048)
def _keys(rival: Rival, deck: Deck, played_for: Effects, effects: Effects) -> Mapping[Key, float]:
    found: dict[Key, float] = defaultdict(float)
    for hand, chance in likely_hands(rival, deck, played_for):
        for key, share in endings(hand, effects):
            found[key] += chance * share
    return found


class Outlook(NamedTuple):
    """All that a plan depends on, but for the player's own cards and chips."""

    rivals: tuple[Rival, ...]
    deck: Deck
    played_for: Effects  # what the rivals had in mind
    effects: Effects
    refund_one: bool


@lru_cache(maxsize=8192)
def _unbeaten(key: Key, outlook: Outlook) -> float:
    spreads = (_keys(r, outlook.deck, outlook.played_for, outlook.effects) for r in outlook.rivals)
    return prod(sum(p for other, p in spread.items() if other >= key) for spread in spreads)


class Plan:
    """Expected chips after the round, for one player at one table."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._wins: dict[Key, float] = {}
        self._values: dict[tuple[Values, int, int, int], float] = {}
        # Winning also costs the runner-up chips, which matters more the fewer rivals there are.
        self._prize = 1.5 / len(outlook.rivals)

    def _win(self, key: Key) -> float:
        if key not in self._wins:
            self._wins[key] = _unbeaten(key, self.outlook)
        return self._wins[key]

    def chance(self, hand: Values) -> float:
        return sum(p * self._win(key) for key, p in endings(hand, self.outlook.effects))

    def holding(self, hand: Values, stock: int, pot: int, draws: int) -> float:
        draws = min(draws, stock)
        state = hand, stock, pot, draws
        value = self._values.get(state)
        if value is None:
            if draws:
                deck, after = self.outlook.deck, (stock - 1, pot + 1, draws - 1)
                drawn = (self.drawing(hand, side, deck, *after) for side in SIDES)
                value = max(self.holding(hand, stock, pot, 0), *drawn)
            else:
                value = self._revealing(hand, stock, pot)
            self._values[state] = value
        return value

    def drawing(
        self, hand: Values, side: int, deck: Deck, stock: int, pot: int, draws: int
    ) -> float:
        """The chips are those left after paying for this draw."""
        holding, old = self.holding, self.holding(hand, stock, pot, draws)
        return sum(
            p * max(old, holding(swapped(hand, side, v), stock, pot, draws)) for v, p in deck
        )

    def _revealing(self, hand: Values, stock: int, pot: int) -> float:
        value = 0.0
        for key, chance in endings(hand, self.outlook.effects):
            if key[0] == hands.NO_PAIR:
                left = stock - key[1]
            else:
                left = stock + min(pot, 1) if self.outlook.refund_one else stock - 1
            win = self._win(key)
            won = (stock + pot or _OUT) + self._prize
            value += chance * (win * won + (1 - win) * (left if left > 0 else _OUT))
        return value
