"""Who is in the match. At an open table, whoever asks for a seat is dealt in at the next hand."""

from sabacc.betting.options import BettingOptions, Stakes
from sabacc.betting.state import Match, Player
from sabacc.events import Event
from sabacc.moves import IllegalMove
from sabacc.sentences import Plural

MOST_HANDS = 1000
# Seats are never reused, so that old events keep their meaning. The standings must list them all.
MOST_VISITORS = 30

_FULL = Plural(
    "The {count} seat is taken. Join when someone leaves.",
    "All {count} seats are taken. Join when someone leaves.",
)
# Translators: over a whole evening, counting those who have left
_TOO_MANY = Plural(
    "One table can see {count} player. Open another.",
    "One table can see {count} players. Open another.",
)


def join(match: Match, options: BettingOptions, seat: int | None, room: int) -> Event:
    """A newcomer gets the next seat. Someone who left takes theirs back, with its credits."""
    if seat is not None and match.players[seat].seated:
        raise IllegalMove("You already have a seat at this table.")
    if sum(player.seated for player in match.players) >= room:
        raise IllegalMove(_FULL.filled(count=room))
    if seat is None:
        if len(match.players) >= MOST_VISITORS:
            raise IllegalMove(_TOO_MANY.filled(count=MOST_VISITORS))
        seat = len(match.players)
        match.players.append(Player(options.credits, options.credits, in_match=False))
    match.players[seat].arriving = True
    return Event("join", seat)


def may_rebuy(player: Player) -> bool:
    return not (player.in_match or player.left or player.arriving)


def rebuy(match: Match, seat: int) -> Event:
    if match.players[seat].arriving:
        raise IllegalMove("You are already in for the next hand.")
    if not may_rebuy(match.players[seat]):
        raise IllegalMove("You can rebuy only when you are out of credits.")
    match.players[seat].arriving = True
    return Event("rebuy", seat, how="asked")


def put_out(match: Match, stakes: Stakes) -> list[Event]:
    events, to_play = [], stakes.to_play
    for seat, player in enumerate(match.players):
        if player.in_match and player.stack < to_play:
            player.in_match, player.out_in = False, match.deal
            events.append(Event("out", seat, how="ante" if player.stack else ""))
    return events


def deal_in(match: Match, options: BettingOptions) -> list[Event]:
    """Between hands: seat those who are waiting, with a new stack if they need one."""
    events = []
    for seat, player in enumerate(match.players):
        if player.arriving:
            player.arriving, player.left, player.out_in, player.in_match = False, 0, 0, True
            if player.stack < options.stakes(match.deal + 1).to_play:
                player.stack += options.credits
                player.bought += options.credits
                events.append(Event("rebuy", seat, options.credits))
    return events


def call_last_hand(match: Match) -> Event:
    match.last_hand = True
    return Event("last", how="next" if hand_promised(match) else "")


def hand_promised(match: Match) -> bool:
    """Whether someone has joined or rebought for the next hand."""
    return any(player.arriving for player in match.players)


def call_off_hand(match: Match) -> Event:
    """As if it had never been dealt."""
    match.sabacc_pot += match.pot
    for player in match.players:
        if player.dealt_in_with:
            match.sabacc_pot -= player.dealt_in_with - player.stack
            player.stack = player.dealt_in_with
        if player.first_hand == match.deal:
            player.first_hand = 0
    match.clear_hand()
    return Event("void")
