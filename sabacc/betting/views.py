"""What everyone may know of a match for credits."""

from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match
from sabacc.view import SeatView, statuses
from sabacc.wording import Wording

_PLAIN, _DEALER = statuses(), statuses("dealer")
_FOLDED, _ALL_IN = statuses("folded"), statuses("all-in")
_ARRIVING, _LEFT, _OUT = statuses("arriving"), statuses("left"), statuses("out")


def seat_view(
    match: Match, options: BettingOptions, wording: Wording, seat: int, locked: int = 0
) -> SeatView:
    """`locked` is how many cards everyone knows it to have locked."""
    player, betting = match.players[seat], options.betting
    in_hand, arriving = player.in_hand, player.arriving and match.result is None
    if in_hand:
        status = _PLAIN if player.stack or not betting else _ALL_IN
    elif player.in_match:
        status = _FOLDED if match.queue else _PLAIN
    else:
        status = _ARRIVING if arriving else _LEFT if player.left else _OUT
    rebought = options.open_table and player.bought > match.purse(seat, options.credits)
    # By position: naming each field would double the cost of a seat.
    return SeatView(
        wording,
        player.stack if betting else player.wins,
        player.paid,
        len(player.cards) if in_hand else 0,
        tuple(player.known) if in_hand else (),
        in_hand,
        player.in_match or arriving,
        status | _DEALER if seat == match.dealer and player.in_match else status,
        match.turns.last.get(seat),
        match.turns.draws(seat, match.round),
        player.bet,
        player.bought,
        locked if in_hand else 0,
        player.net if rebought else None,
    )
