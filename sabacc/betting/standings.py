"""Who is ahead in a match for credits."""

from typing import Literal

from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match, Player
from sabacc.game import Result, places
from sabacc.old_words import count, gain, signed_count


def unit(options: BettingOptions) -> Literal["credit", "win"]:
    return "credit" if options.betting else "win"


def _holding(player: Player, options: BettingOptions) -> int:
    return player.stack if options.betting else player.wins


def final(match: Match, options: BettingOptions) -> Result:
    players = match.players
    if options.open_table:
        return _by_net(players)
    keys = [_key(player, match.purse(seat, 0), options) for seat, player in enumerate(players)]
    unequal = len(set(match.purses)) > 1
    return Result(places(keys), tuple(_note(player, options, unequal) for player in players))


def _key(player: Player, purse: int, options: BettingOptions) -> tuple[int, ...]:
    if player.in_match:
        return 0, purse - _holding(player, options)  # A bigger purse is no head start.
    if player.left and not player.out_in:
        return 2, -player.left
    return 1, -player.out_in, -player.stack


def _note(player: Player, options: BettingOptions, unequal: bool) -> str:
    held = count(_holding(player, options), unit(options))
    if unequal:
        held += f" {gain(player.stack - player.bought)}"
    if player.out_in:
        return f"{held}, out in hand {player.out_in}"
    return "left" if player.left else held


def _by_net(players: list[Player]) -> Result:
    absent = tuple(seat for seat, player in enumerate(players) if not player.first_hand)
    keys = [(not player.first_hand, -player.net) for player in players]
    return Result(places(keys), tuple(map(_net_note, players)), absent)


def _net_note(player: Player) -> str:
    if not player.first_hand:
        return "not dealt in"
    return signed_count(player.net, "credit") if player.net else "even"
