"""Who is ahead in a match for credits."""

from functools import lru_cache

from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match, Player
from sabacc.game import Result, places
from sabacc.standing import Standing
from sabacc.view import Unit

_shared = lru_cache(maxsize=1024)(Standing)  # A frozen dataclass is slow to build.


def unit(options: BettingOptions) -> Unit:
    return "credit" if options.betting else "win"


def _holding(player: Player, options: BettingOptions) -> int:
    return player.stack if options.betting else player.wins


def final(match: Match, options: BettingOptions) -> Result:
    players = match.players
    if options.open_table:
        return _by_net(players)
    keys = [_key(player, match.purse(seat, 0), options) for seat, player in enumerate(players)]
    unequal = len(set(match.purses)) > 1
    return Result(places(keys), tuple([_standing(p, options, unequal) for p in players]))


def _key(player: Player, purse: int, options: BettingOptions) -> tuple[int, ...]:
    if player.in_match:
        return 0, purse - _holding(player, options)  # A bigger purse is no head start.
    if player.left and not player.out_in:
        return 2, -player.left
    return 1, -player.out_in, -player.stack


def _standing(player: Player, options: BettingOptions, unequal: bool) -> Standing:
    if player.left and not player.out_in:
        return Standing("left")
    held, gain = _holding(player, options), player.stack - player.bought if unequal else None
    return _shared(
        "out in hand" if player.out_in else "in", unit(options), held, gain, player.out_in
    )


def _by_net(players: list[Player]) -> Result:
    absent = tuple(seat for seat, player in enumerate(players) if not player.first_hand)
    keys = [(not player.first_hand, -player.net) for player in players]
    standings = (Standing("net" if p.first_hand else "absent", gain=p.net) for p in players)
    return Result(places(keys), tuple(standings), absent)
