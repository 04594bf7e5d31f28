"""What everyone may know of a match for credits."""

from sabacc.betting import seating, standings
from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match
from sabacc.view import SeatView
from sabacc.words import signed


def counters(match: Match, options: BettingOptions) -> tuple[tuple[str, int], ...]:
    pots = {"Pot": match.pot} if options.betting else {}
    if match.sabacc_pot:
        pots["Sabacc pot"] = match.sabacc_pot
    return tuple(pots.items())


def seat_view(
    match: Match, options: BettingOptions, seat: int, hand_tags: tuple[str, ...]
) -> SeatView:
    player = match.players[seat]
    arriving = player.arriving and seating.is_open(match, options)
    tags: tuple[str, ...] = ("dealer",) if seat == match.dealer else ()
    if arriving:
        tags = ("next hand",)
    elif not player.in_match:
        tags = ("left" if player.left else "out",)
    elif not player.in_hand:
        tags += ("folded",) if match.queue else ()
    elif options.betting and not player.stack:
        tags += ("all in",)
    elif player.bet:
        tags += (f"bet {player.bet:,}",)
    if player.in_hand:
        tags += hand_tags
    if player.bought > options.credits:
        tags += (f"net {signed(player.net)}",)
    return SeatView(
        stack=standings.holding(player, options),
        staked=player.paid,
        cards=len(player.cards) if player.in_hand else 0,
        known=tuple(player.known) if player.in_hand else (),
        tags=tags,
        in_hand=player.in_hand,
        in_match=player.in_match or arriving,
    )
