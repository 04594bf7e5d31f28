"""The score of the match, and when it settles a bet whatever the cards are."""

from sabacc.betting.options import BettingOptions
from sabacc.view import SeatView, View


def contested(view: View) -> int:
    """The pot, less any part of a bet that this seat is too short to match."""
    return (view.pot or 0) - sum(_unmatched(view, seat) for seat in view.seats)


def race(view: View) -> tuple[int, int] | None:
    """In a match of two with a set end: the lead after a fold, and the cost of folding the rest."""
    me, others = _sides(view)
    assert isinstance(view.options, BettingOptions)
    if len(others) != 1 or view.deals is None or view.pot is None:
        return None
    later = [view.options.stakes(deal) for deal in range(view.deal + 1, view.deals + 1)]
    blinds = max(
        sum(s.big_blind if n % 2 == odd else s.small_blind for n, s in enumerate(later))
        for odd in (0, 1)
    )
    if sum(stakes.to_play for stakes in later) + blinds >= me.stack > 0 and later:
        return None  # It would be out before the end.
    return _net(me) - _net(others[0]) - view.pot, sum(s.ante for s in later) + blinds


def is_won(view: View) -> bool:
    """Whether folding from here on is sure to take first place."""
    if heads_up := race(view):
        lead, to_come = heads_up
        return lead > 2 * to_come
    if view.deal != view.deals or view.pot is None:
        return False
    me, others = _sides(view)
    loose = view.pot + view.sabacc_pot + sum(seat.stack for seat in others if seat.in_hand)
    return all(_net(me) > (loose - s.bought if s.in_hand else _net(s)) for s in others)


def fold_loses(view: View) -> bool:
    """Whether a fold gives up the match, when taking the pot would keep it alive."""
    if heads_up := race(view):
        lead, to_come = heads_up
        return lead < -2 * to_come <= lead + 2 * contested(view)
    if view.deal != view.deals:
        return False
    me, others = _sides(view)
    beaten = any(_net(seat) + (view.pot or 0) * seat.in_hand > _net(me) for seat in others)
    best = max(_net(seat) + _unmatched(view, seat) for seat in others)
    return beaten and _net(me) + contested(view) >= best


def needs_more_than_the_pot(view: View) -> bool:
    """Whether this is the last hand, and taking its pot would still leave somebody ahead."""
    me, others = _sides(view)
    return view.deal == view.deals and _net(me) + contested(view) < max(map(_net, others))


def _sides(view: View) -> tuple[SeatView, list[SeatView]]:
    assert view.seat is not None
    others = [seat for n, seat in enumerate(view.seats) if seat.in_match and n != view.seat]
    return view.seats[view.seat], others


def _net(seat: SeatView) -> int:
    return seat.stack - seat.bought


def _unmatched(view: View, seat: SeatView) -> int:
    assert view.seat is not None
    me = view.seats[view.seat]
    return max(seat.staked - me.staked - me.stack, 0)
