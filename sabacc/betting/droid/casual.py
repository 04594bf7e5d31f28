"""How the easy and normal droids bet, from a rough chance of holding the best hand."""

from random import Random
from typing import NamedTuple

from sabacc.advice import Advice, Level, Style
from sabacc.betting.droid import score
from sabacc.betting.droid.hard import move_for
from sabacc.betting.droid.reading import rivals
from sabacc.moves import Move
from sabacc.view import View

# Until it goes all in for the match, the normal droid's bets keep its stake within this share of
# its credits. Unless a bet is the least allowed, they do the same for its poorest rival.
_MOST_STAKED = 0.3


class Tuning(NamedTuple):
    """How the normal droid bets in one game, since good hands are commoner in some."""

    # The edges from which it bets, raises, and goes all in for the match.
    bets: float = 0.3
    raises: float = 0.45
    all_in: float = 0.6
    size: float = 0.5  # in pots
    bluffs: float = 0.06  # the share of other hands that it bets. It raises a quarter as many


def bet(
    view: View, level: Level, style: Style, random: Random, chance: float, tuning: Tuning
) -> Advice:
    stay, more = view.offers[:2]
    owed, pot = stay.cost, score.contested(view)
    # 0 for an average hand at this table, and 1 for one that is well worth backing.
    even = 1 / (rivals(view) + 1)
    edge = min((chance - even) / min(1 - even, 2 * even), 1)

    if level == "easy":
        if more.amount and not owed and random.random() < (0.4 if edge > 0 else 0.1):
            return Advice(Move(more.key, amount=more.amount.least))
        folds = edge < 0.1 + style.fright / 2 and (
            owed > pot / 3 or random.random() < 0.35 + style.fright
        )
    else:
        if more.amount and (rise := _rise(view, style, random, edge, tuning)):
            return Advice(move_for(view, rise))
        wary = (style.fright + style.thrift * (owed > 0.45 * pot)) / 2
        folds = edge < owed / max(pot + owed, 1) - 0.45 + wary
        if _decides_the_match(view):
            # A lone caller gives the bettor an even chance of the match, so a second joins in.
            called = sum(seat.bet >= owed for seat in view.seats) > 1
            folds = edge < (-0.3 if called else 0.3)
    # It stays in if a fold would lose the match. With three or more players it does so only
    # against a big bet, or short matches would take twice as long.
    must_stay = (owed > _earlier_pot(view) or not _is_crowded(view)) and score.fold_loses(view)
    gives_up = owed and folds and not must_stay and style.fright > -1
    return Advice(Move("fold" if gives_up else stay.key))


def _rise(view: View, style: Style, random: Random, edge: float, tuning: Tuning) -> int:
    """What the normal droid puts in beyond a call, where it may bet or raise."""
    assert view.seat is not None
    me, (stay, more) = view.seats[view.seat], view.offers[:2]
    owed, pot = stay.cost, score.contested(view)
    # Blurred, so that a bet does not give its hand away exactly.
    edge += random.uniform(-0.1, 0.1)
    if edge > tuning.all_in - style.bluffs and score.needs_more_than_the_pot(view):
        return me.stack
    needed = (tuning.raises if owed else tuning.bets) + style.patience / 3
    bluffs = (tuning.bluffs + style.bluffs) / (4 if owed else 1)
    if edge < needed and random.random() >= bluffs:
        return 0
    rise = max(round((pot + owed) * tuning.size * style.size), 1)
    if me.staked + more.cost > _MOST_STAKED * (me.stack + me.staked):
        return 0
    poorest = min(seat.stack + seat.staked for seat in view.seats if seat.in_hand)
    return max(min(rise, int(_MOST_STAKED * poorest) - me.staked - owed), 1)


def _earlier_pot(view: View) -> int:
    return (view.pot or 0) - sum(seat.bet for seat in view.seats)


def _is_crowded(view: View) -> bool:
    return sum(seat.in_match for seat in view.seats) > 2


def _decides_the_match(view: View) -> bool:
    """Whether a huge bet, among three or more, is about to decide a match."""
    assert view.seat is not None
    owed = view.offers[0].cost
    huge = owed > 4 * _earlier_pot(view) and 2 * owed > view.seats[view.seat].stack
    return huge and _is_crowded(view) and view.deals is not None
