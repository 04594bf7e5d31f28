"""What everyone may know of a match for credits."""

from collections.abc import Mapping

from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match
from sabacc.view import SeatView, Status
from sabacc.wording import Wording

_NO_STATUS: frozenset[Status] = frozenset()
_DEALER: frozenset[Status] = frozenset({"dealer"})


def seat_views(
    match: Match, options: BettingOptions, wording: Wording, declared: Mapping[int, int]
) -> tuple[SeatView, ...]:
    found, turns, betting = [], match.turns, options.betting
    for seat, player in enumerate(match.players):
        in_hand, arriving = player.in_hand, player.arriving and match.result is None
        status = _DEALER if seat == match.dealer else _NO_STATUS
        if arriving:
            status = frozenset({"arriving"})
        elif not player.in_match:
            status = frozenset({"left" if player.left else "out"})
        elif not in_hand and match.queue:
            status |= {"folded"}
        elif in_hand and betting and not player.stack:
            status |= {"all-in"}
        # By position: naming each field would double the cost of a seat.
        shown = SeatView(
            wording,
            player.stack if betting else player.wins,
            player.paid,
            len(player.cards) if in_hand else 0,
            tuple(player.known) if in_hand else (),
            in_hand,
            player.in_match or arriving,
            status,
            turns.last.get(seat),
            turns.draws(seat, match.round),
        )
        shown.bet, shown.bought = player.bet, player.bought
        if in_hand and declared:
            shown.locked = declared.get(seat, 0)
        if options.open_table and player.bought > match.purse(seat, options.credits):
            shown.net = player.net
        found.append(shown)
    return tuple(found)
