"""Who is ahead in a match for credits."""

from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match, Player
from sabacc.game import Result, places
from sabacc.words import count, signed_count


def unit(options: BettingOptions) -> str:
    return "credit" if options.betting else "win"


def holding(player: Player, options: BettingOptions) -> int:
    return player.stack if options.betting else player.wins


def final(match: Match, options: BettingOptions) -> Result:
    players = match.players
    if options.open_table:
        return _by_net(players)
    keys = [(1, -p.left) if p.left else (0, -holding(p, options)) for p in players]
    notes = ["left" if p.left else count(holding(p, options), unit(options)) for p in players]
    return Result(places(keys), tuple(notes))


def _by_net(players: list[Player]) -> Result:
    absent = tuple(seat for seat, player in enumerate(players) if not player.first_hand)
    keys = [(not player.first_hand, -player.net) for player in players]
    notes = (signed_count(p.net, "credit") if p.first_hand else "not dealt in" for p in players)
    return Result(places(keys), tuple(notes), absent)
