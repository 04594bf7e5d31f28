"""One betting round. Amounts are a player's whole bet for the round: "raise to 10"."""

from functools import lru_cache

from sabacc.betting import blinds
from sabacc.betting.options import BettingOptions, Stakes
from sabacc.betting.state import Bidding, Match, Player
from sabacc.events import Event, Kind
from sabacc.moves import Amount, Move, Offer
from sabacc.wording import Wording


def begin(match: Match, stakes: Stakes) -> list[Event]:
    match.bidding = bidding = Bidding(0, max(stakes.ante, stakes.big_blind, 1), 0)
    events = []
    last = match.dealer
    if match.blinds_due and stakes.big_blind:
        small, last = blinds.posters(match)
        due = (small, "small", stakes.small_blind), (last, "big", stakes.big_blind)
        for seat, name, blind in due:
            if seat is not None and (posted := _put_in(match, seat, blind)):
                events.append(
                    Event("blind", seat, posted, name, all_in=not match.players[seat].stack)
                )
        bidding.level, bidding.full_bets = stakes.big_blind, 1
    match.blinds_due = False
    match.queue = match.able_to_bet(after=last)
    return events + review(match)


def offers(match: Match, options: BettingOptions, seat: int, wording: Wording) -> tuple[Offer, ...]:
    bidding, player = match.bidding, match.players[seat]
    assert bidding is not None
    owed = bidding.level - player.bet
    all_in = owed >= player.stack
    stay, fold = _stay_or_fold(wording, bidding.level, player.stack if all_in else owed, all_in)
    if (
        all_in
        # Short all-ins reopen the raising once they add up to a full raise.
        or (seat in bidding.acted and owed < bidding.step)
        or bidding.full_bets > options.max_raises
        or not _can_be_called(match, player, bidding.level)
    ):
        return stay, fold
    most = player.bet + player.stack
    return stay, _raise(wording, bidding.level, bidding.step, most, player.bet, match.pot), fold


def _can_be_called(match: Match, player: Player, level: int) -> bool:
    """Whether any rival could put in more than the bet that stands."""
    for rival in match.players:
        if rival.in_hand and rival is not player and rival.bet + rival.stack > level:
            return True
    return False


@lru_cache(maxsize=2048)
def _stay_or_fold(wording: Wording, level: int, cost: int, all_in: bool) -> tuple[Offer, Offer]:
    fold = Offer("fold", "fold", wording, matches=level)
    if cost <= 0:
        return Offer("check", "bet", wording, matches=level), fold
    how = "all-in" if all_in else ""
    return Offer("call", "bet", wording, how, cost=cost, matches=level, all_in=all_in), fold


@lru_cache(maxsize=4096)
def _raise(wording: Wording, level: int, step: int, most: int, bet: int, pot: int) -> Offer:
    """`bet` is the player's so far."""
    least, called = min(level + step, most), pot + level - bet
    sizes = {least, level + called // 2, level + called}
    amount = Amount(least, most, tuple(sorted([s for s in sizes if least <= s < most])))
    key, cost = "raise" if level else "bet", least - bet
    return Offer(key, "bet", wording, amount=amount, cost=cost, matches=level, all_in=least == most)


def stay_in(match: Match, seat: int, move: Move) -> list[Event]:
    """Check, call, bet or raise."""
    bidding, player = match.bidding, match.players[seat]
    assert bidding is not None
    match.queue.remove(seat)
    kind: Kind
    if move.amount is None:
        amount = _put_in(match, seat, bidding.level - player.bet)
        kind = "call" if amount else "check"
    else:
        _put_in(match, seat, move.amount - player.bet)
        kind, amount = "raise" if bidding.level else "bet", move.amount
        rise, bidding.level = move.amount - bidding.level, move.amount
        # A smaller rise is an all-in, which must be called but is no full raise.
        if rise >= bidding.step:
            bidding.step, bidding.acted = rise, []
            bidding.full_bets += 1
        match.queue = match.able_to_bet(after=seat)
        if player.stack:
            match.queue.remove(seat)
    bidding.acted.append(seat)
    if player.stack and match.queue:
        return [Event(kind, seat, amount)]
    return [Event(kind, seat, amount, all_in=not player.stack), *review(match)]


def review(match: Match) -> list[Event]:
    """Close the round if nobody has anything left to decide."""
    if len(match.queue) > 1:
        return []
    bidding, able = match.bidding, match.able_to_bet(after=match.dealer)
    assert bidding is not None
    if len(able) == 1:
        # Only bets that can still win need matching: not a short blind's, nor a leaver's.
        bidding.level = max(player.bet for player in match.players if player.in_hand)
        if match.players[able[0]].bet == bidding.level:
            match.queue = []
    if match.queue:
        return []
    match.bidding = None
    paid = []
    for player in match.players:
        player.bet = 0
        paid.append(player.paid)
    second, most = sorted(paid)[-2:]
    seat, excess = paid.index(most), most - second
    if not excess or match.players[seat].left:
        return []
    match.players[seat].pay(-excess)
    return [Event("uncalled", seat, excess)]


def _put_in(match: Match, seat: int, credits: int) -> int:
    player = match.players[seat]
    credits = player.pay(credits)
    player.bet += credits
    return credits
