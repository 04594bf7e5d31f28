"""What everyone may know of a match for credits."""

from collections.abc import Mapping

from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match
from sabacc.view import SeatView, Status
from sabacc.wording import Wording


def _statuses(*held: Status) -> tuple[frozenset[Status], frozenset[Status]]:
    """For any other seat, and for the dealer's."""
    return frozenset(held), frozenset({*held, "dealer"})


_PLAIN, _FOLDED, _ALL_IN = _statuses(), _statuses("folded"), _statuses("all-in")


def seat_views(
    match: Match, options: BettingOptions, wording: Wording, declared: Mapping[int, int]
) -> tuple[SeatView, ...]:
    found, last, dealer = [], match.turns.last, match.dealer
    draws = match.turns.draws(len(match.players), match.round)
    betting, open_table = options.betting, options.open_table
    for seat, player in enumerate(match.players):
        in_hand, in_match = player.in_hand, player.in_match
        if in_hand:
            status = (_PLAIN if player.stack or not betting else _ALL_IN)[seat == dealer]
        elif in_match:
            status = (_FOLDED if match.queue else _PLAIN)[seat == dealer]
        elif player.arriving and match.result is None:
            status, in_match = frozenset({"arriving"}), True
        else:
            status = frozenset({"left" if player.left else "out"})
        # By position: naming each field would double the cost of a seat.
        shown = SeatView(
            wording,
            player.stack if betting else player.wins,
            player.paid,
            len(player.cards) if in_hand else 0,
            tuple(player.known) if in_hand else (),
            in_hand,
            in_match,
            status,
            last.get(seat),
            draws[seat],
            player.bet,
            player.bought,
        )
        if declared and in_hand:
            shown.locked = declared.get(seat, 0)
        if open_table and player.bought > match.purse(seat, options.credits):
            shown.net = player.net
        found.append(shown)
    return tuple(found)
