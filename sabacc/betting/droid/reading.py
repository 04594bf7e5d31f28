"""Turning a seat's view into the numbers that the trained tables are looked up by."""

from bisect import bisect_right
from typing import NamedTuple

from sabacc.betting.droid import score, solution
from sabacc.betting.droid.spot import ME, NO_FINISH, NOBODY, RIVAL, Spot
from sabacc.betting.options import BettingOptions
from sabacc.view import View

SHIFT = 1 / 6  # the chance of doubles
MATCH_ANTES = 24  # With more antes than this to come, the droid plays for credits alone.


class Reading(NamedTuple):
    """What the shared betting code needs to know about a variant's cards."""

    game: str  # the solution that is nearest to these rules
    stage: int
    shifted: bool
    strength: float  # Only its order matters, within a stage.
    shown: tuple[int, ...]  # by seat: how strong its card play has looked, from 0 to 2
    fines: bool = False  # whether a showdown can cost more than what was bet


def is_betting(view: View) -> bool:
    return view.offers[0].verb == "bet"


def rivals(view: View) -> int:
    return sum(seat.in_hand for seat in view.seats) - 1


def ante(view: View) -> int:
    """What it costs to see a hand, and at least 1."""
    assert isinstance(view.options, BettingOptions)
    stakes = view.options.stakes(view.deal)
    return max(stakes.ante + stakes.big_blind, 1)


def spot_of(view: View, reading: Reading) -> Spot:
    assert view.seat is not None
    seats, me = view.seats, view.seats[view.seat]
    others = [n for n, seat in enumerate(seats) if seat.in_hand and n != view.seat]
    dealer = next((n for n, seat in enumerate(seats) if "dealer" in seat.status), 0)
    turn = [(n - dealer - 1) % len(seats) for n in range(len(seats))]
    stay, more = view.offers[:2]
    owed, bettor, unit = stay.cost, view.last_bettor, ante(view)
    if owed:
        aggressor = ME if me.bet and me.staked > unit else NOBODY
    else:
        aggressor = NOBODY if bettor is None else ME if bettor == view.seat else RIVAL
    watched = [bettor] if owed and bettor in others and bettor is not None else others
    pot = score.contested(view)
    lead, to_come = score.race(view) or (0, NO_FINISH)
    if to_come > MATCH_ANTES * unit or (to_come and lead + 2 * pot < -2 * to_come):
        # Play for credits. Even a rival with a safe lead may go on betting, and lose it.
        lead, to_come = 0, NO_FINISH
    return Spot(
        stage=reading.stage,
        shifted=int(reading.shifted),
        strength=bisect_right(solution.load(reading.game).cuts[reading.stage], reading.strength),
        shown=reading.shown[view.seat],
        rival_shown=max(reading.shown[n] for n in watched),
        rivals=len(others),
        crowded=int(len(others) > 1 or sum(seat.staked > 0 for seat in seats) > 2),
        behind=sum(turn[n] > turn[view.seat] for n in others),
        aggressor=aggressor,
        ante=unit,
        paid=me.staked,
        pot=pot,
        owed=owed,
        stack=min(me.stack, max(seats[n].stack + seats[n].bet for n in others) - me.bet),
        least=more.amount.least - more.matches if more.amount else 0,
        lead=lead,
        to_come=to_come,
    )
