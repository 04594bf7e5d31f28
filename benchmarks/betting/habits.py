"""Simple ways to bet, which use only what a player sees. A droid plays the cards for them."""

from typing import NamedTuple

import sabacc
from sabacc import Move, View
from sabacc.betting.droid import score
from sabacc.betting.droid.hard import move_for
from sabacc.betting.droid.reading import is_betting, spot_of
from sabacc.betting.droid.spot import NO_FINISH, STRENGTHS, Spot, must_win, short_of_safe
from training.deals import feint
from training.games import BettingGame

NEVER = STRENGTHS
ALL_IN = 1000.0


class Habit(NamedTuple):
    """Thresholds are strengths, and sizes are pots. `wary_` is against a rival who looks strong."""

    from_stage: int = 0  # It checks until then.
    bets_from: int = NEVER
    bluffs_below: int = 0
    size: float = 1.0
    bluff_size: float = 1.0
    calls_from: int = 0
    calls_big_from: int = 0  # a bet of more than the pot
    raises_from: int = NEVER
    raise_size: float = 1.0
    wary_of: int = 2  # how strong a rival must look
    wary_bets_from: int = NEVER
    wary_bluffs_below: int = 0
    wary_calls_from: int = 0
    wary_raises_from: int = NEVER
    settles_from: int = NEVER  # bets what would make its lead safe
    rushes_within: int = -1  # does so with any hand when behind, with so few antes to come


_BULLY = Habit(bets_from=0, size=2.0, calls_from=7, calls_big_from=9)
NAMED = {
    "always calls": Habit(),
    "always raises the least": Habit(
        bets_from=0, size=0.0, raises_from=0, raise_size=0.0, wary_bets_from=0, wary_raises_from=0
    ),
    "always all in": Habit(bets_from=0, size=ALL_IN, raises_from=0, raise_size=ALL_IN, wary_of=3),
    "two pots unless it stood": _BULLY._replace(wary_calls_from=9, wary_bets_from=10),
    "always two pots": _BULLY._replace(wary_of=3),
    "calls lightly, bets the best": Habit(
        bets_from=11, size=1.4, calls_big_from=7, raises_from=10, raise_size=2.0, wary_bets_from=7
    ),
    "big only with the best": Habit(
        from_stage=1, bets_from=9, size=8.0, calls_from=5, calls_big_from=9, wary_of=3
    ),
}


def rise_of(habit: Habit, spot: Spot) -> int:
    """As `spot.rise`. numba compiles this too."""
    strength, wary = spot.strength, spot.rival_shown >= habit.wary_of
    pot, most = spot.pot + spot.owed, spot.stack - spot.owed if spot.least else 0
    if spot.to_come != NO_FINISH and short_of_safe(spot):
        rushes = spot.lead + spot.pot < 0 and spot.to_come <= habit.rushes_within * spot.ante
        if rushes or (strength >= habit.settles_from and spot.stage >= habit.from_stage):
            return min(max(short_of_safe(spot), spot.least), most)
    if spot.owed:
        if strength >= (habit.wary_raises_from if wary else habit.raises_from):
            return min(max(int(habit.raise_size * pot), spot.least), most)
        needs = habit.calls_big_from if 2 * spot.owed > spot.pot else habit.calls_from
        calls = strength >= max(needs, habit.wary_calls_from if wary else 0)
        return 0 if calls or must_win(spot) else -1
    if spot.stage < habit.from_stage:
        return 0
    if strength >= (habit.wary_bets_from if wary else habit.bets_from):
        return min(max(int(habit.size * pot), spot.least), most)
    if strength < (habit.wary_bluffs_below if wary else habit.bluffs_below):
        return min(max(int(habit.bluff_size * pot), spot.least), most)
    return 0


class Regular:
    """A habit at a real table. It sits on a safe lead, and never folds a match away."""

    def __init__(
        self, game: BettingGame, habit: Habit, seed: int, feints: bool = False, cards: str = "hard"
    ) -> None:
        self._game, self._habit, self._feints = game, habit, feints
        self._droid = sabacc.droid(cards, seed)

    def choose(self, view: View) -> Move:
        if not is_betting(view):
            return (feint(view) if self._feints else None) or self._droid.choose(view)
        if score.is_won(view):
            return Move("fold")
        rise = rise_of(self._habit, spot_of(view, self._game.read(view)))
        return move_for(view, max(rise, 0) if score.fold_loses(view) else rise)
