"""What everyone may know of a match for credits."""

from collections.abc import Mapping

from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match
from sabacc.view import SeatView, statuses
from sabacc.wording import Wording

_PLAIN, _FOLDED, _ALL_IN, _DEALER = (
    statuses(),
    statuses("folded"),
    statuses("all-in"),
    statuses("dealer"),
)
_ARRIVING, _LEFT, _OUT = statuses("arriving"), statuses("left"), statuses("out")


def seat_views(
    match: Match, options: BettingOptions, wording: Wording, declared: Mapping[int, int]
) -> tuple[SeatView, ...]:
    found, last, betting = [], match.turns.last, options.betting
    draws = match.turns.draws(len(match.players), match.round)
    for seat, player in enumerate(match.players):
        if player.in_hand:
            cards, known = len(player.cards), tuple(player.known)
            status = _PLAIN if player.stack or not betting else _ALL_IN
        else:
            cards, known = 0, ()
            status = _FOLDED if match.queue else _PLAIN
        # By position: naming each field would double the cost of a seat.
        shown = SeatView(
            wording,
            player.stack if betting else player.wins,
            player.paid,
            cards,
            known,
            player.in_hand,
            player.in_match,
            status,
            last.get(seat),
            draws[seat],
            player.bet,
            player.bought,
        )
        if not player.in_match:
            shown.in_match = player.arriving and match.result is None
            shown.status = _ARRIVING if shown.in_match else _LEFT if player.left else _OUT
        found.append(shown)
    if match.players[match.dealer].in_match:
        found[match.dealer].status |= _DEALER
    if declared:
        for seat, locked in declared.items():
            if found[seat].in_hand:
                found[seat].locked = locked
    if options.open_table:
        for seat, player in enumerate(match.players):
            if player.bought > match.purse(seat, options.credits):
                found[seat].net = player.net
    return tuple(found)
