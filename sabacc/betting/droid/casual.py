"""How the easy and normal droids bet, from a rough chance of holding the best hand."""

from random import Random

from sabacc.advice import Advice, Level
from sabacc.betting.droid import score
from sabacc.betting.droid.reading import rivals
from sabacc.moves import Move
from sabacc.view import View


def bet(view: View, level: Level, chance: float, random: Random) -> Advice:
    stay, more = view.offers[:2]
    owed, pot = stay.cost, score.contested(view)
    # 0 for an average hand at this table, and 1 for one that is well worth backing.
    even = 1 / (rivals(view) + 1)
    edge = min((chance - even) / min(1 - even, 2 * even), 1)

    def put_in(share_of_pot: float) -> Advice:
        assert more.amount is not None
        wanted = round((pot + owed) * share_of_pot)
        return Advice(Move(more.key, amount=min(max(wanted, more.amount.least), more.amount.most)))

    if level == "easy":
        if more.amount and not owed and random.random() < (0.4 if edge > 0 else 0.1):
            return put_in(0)
        folds = edge < 0.1 and (owed > pot / 3 or random.random() < 0.35)
    else:
        bluff = not owed and random.random() < 0.06
        if more.amount and (edge > (0.6 if owed else 0.25) or bluff):
            return put_in(0.5)
        folds = edge < owed / max(pot + owed, 1) - 0.45
        if _decides_the_match(view):
            # A lone caller gives the bettor an even chance of the match, so a second joins in.
            called = sum(seat.bet >= owed for seat in view.seats) > 1
            folds = edge < (-0.3 if called else 0.3)
    # It stays in if a fold would lose the match. With three or more players it does so only
    # against a big bet, or short matches would take twice as long.
    must_stay = (owed > _earlier_pot(view) or not _is_crowded(view)) and score.fold_loses(view)
    return Advice(Move("fold" if owed and folds and not must_stay else stay.key))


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
