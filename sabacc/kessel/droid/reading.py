"""What a rival probably holds, by Bayes' rule, from what the table has seen them do."""

from functools import lru_cache
from typing import NamedTuple

from sabacc.kessel.droid.odds import Key, Odds, Spread, mixed
from sabacc.kessel.hands import Values
from sabacc.kessel.state import Tell

_ODD_PLAY = 0.02  # how far any reading allows for a player who is not typical


class Reading(NamedTuple):
    tells: tuple[Tell, ...]
    known: Values  # 0 where a card is not known
    draws: int  # that they may yet make
    bluffs: float = 0  # how often they stand on a hand that they would otherwise mend

    def standing(self, stock: int) -> "Reading":
        """The reading if they stand from now on. With no chip to draw, a stand tells nothing."""
        return self._replace(tells=(*self.tells, "stood") if stock else self.tells, draws=0)


@lru_cache(maxsize=512)
def likely_hands(reading: Reading, odds: Odds) -> Spread:
    """The chance of each hand that the rival may hold at the reveal."""
    if reading.draws:
        before = likely_hands(reading._replace(draws=reading.draws - 1), odds)
        return mixed((odds.after_turn[hand], chance) for hand, chance in before.items())
    told = mixed(((_given_tells(reading.tells, reading.bluffs, odds), 1), (odds.dealt, _ODD_PLAY)))
    first, second = reading.known
    fitting = {h: p for h, p in told.items() if first in (0, h[0]) and second in (0, h[1])}
    return mixed([(fitting, 1)])


@lru_cache(maxsize=1024)
def likely_keys(reading: Reading, played_for: Odds, odds: Odds) -> dict[Key, float]:
    """Best first. A token may have changed the ranking from the one that they played for."""
    return odds.ends(likely_hands(reading, played_for))


@lru_cache(maxsize=256)
def _given_tells(tells: tuple[Tell, ...], bluffs: float, odds: Odds) -> Spread:
    if not tells:
        return odds.dealt
    before = _given_tells(tells[:-1], bluffs, odds)
    if tells[-2:] == ("stood", "stood"):  # That says no more than standing once.
        return before
    return mixed(_after(tells[-1], hand, chance, bluffs, odds) for hand, chance in before.items())


def _after(
    tell: Tell, hand: Values, chance: float, bluffs: float, odds: Odds
) -> tuple[Spread, float]:
    eager = odds.draw_chance(hand)
    match tell:
        case "stood":
            return {hand: 1}, chance * (1 - eager * (1 - bluffs))
        case "drew":
            return odds.after_draw[hand], chance * eager
        case "took":
            return odds.takes(hand), chance * (0.3 if odds.paired(hand) else 1)
        case "gave away":
            return {hand: 1}, chance * eager
