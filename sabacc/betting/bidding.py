"""One betting round. Amounts are a player's whole bet for the round: "raise to 10"."""

from sabacc.betting import pots
from sabacc.betting.options import BettingOptions, Stakes
from sabacc.betting.state import Bidding, Match
from sabacc.moves import Amount, Move, Offer
from sabacc.view import Event
from sabacc.words import count, who

CHECK = Offer("check", "bet", "Check", "Stay in without betting")
FOLD = Offer("fold", "fold", "Fold", "Give up this hand")


def begin(match: Match, stakes: Stakes) -> list[Event]:
    match.bidding = bidding = Bidding(0, max(stakes.ante, stakes.big_blind, 1), 0)
    events = []
    last = match.dealer
    if match.blinds_due and stakes.big_blind:
        seats = match.in_hand()
        heads_up = len(seats) == 2 and match.dealer in seats
        small, last = reversed(seats) if heads_up else seats[:2]
        blinds = (small, "small", stakes.small_blind), (last, "big", stakes.big_blind)
        for seat, name, blind in blinds:
            if posted := _put_in(match, seat, blind):
                events.append(_says(match, seat, "blind", f"posts the {name} blind of {posted:,}"))
        bidding.level, bidding.full_bets = stakes.big_blind, 1
    match.blinds_due = False
    match.queue = [seat for seat in match.left_of(last) if match.players[seat].can_bet]
    return events + review(match)


def offers(match: Match, options: BettingOptions, seat: int) -> tuple[Offer, ...]:
    bidding, player = match.bidding, match.players[seat]
    assert bidding is not None
    owed = bidding.level - player.bet
    if owed <= 0:
        stay = CHECK
    elif owed < player.stack:
        stay = Offer("call", "bet", f"Call {owed:,}", f"Match the bet of {bidding.level:,}")
    else:
        stay = Offer("call", "bet", f"Call {player.stack:,} (all in)", "Stay in with all you have")

    if (
        player.stack <= owed
        or seat in bidding.acted
        or bidding.full_bets > options.max_raises
        or sum(p.can_bet for p in match.players) < 2
    ):
        return stay, FOLD
    most = player.bet + player.stack
    least = min(bidding.level + bidding.step, most)
    pot = match.pot + owed
    sizes = {least, bidding.level + pot // 2, bidding.level + pot}
    amount = Amount(least, most, tuple(sorted(s for s in sizes if least <= s < most)))
    if bidding.level:
        return stay, Offer("raise", "bet", "Raise", "Raise to", amount=amount), FOLD
    return stay, Offer("bet", "bet", "Bet", "Bet", amount=amount), FOLD


def stay_in(match: Match, seat: int, move: Move) -> list[Event]:
    """Check, call, bet or raise."""
    bidding, player = match.bidding, match.players[seat]
    assert bidding is not None
    match.queue.remove(seat)
    if move.amount is None:
        called = _put_in(match, seat, bidding.level - player.bet)
        deed = f"calls {called:,}" if called else "checks"
    else:
        _put_in(match, seat, move.amount - player.bet)
        deed = f"raises to {move.amount:,}" if bidding.level else f"bets {move.amount:,}"
        rise, bidding.level = move.amount - bidding.level, move.amount
        # A smaller rise is an all-in, which must be called but does not reopen the raising.
        if rise >= bidding.step:
            bidding.step, bidding.acted = rise, []
            bidding.full_bets += 1
        match.queue = [s for s in match.left_of(seat)[:-1] if match.players[s].can_bet]
    bidding.acted.append(seat)
    return [_says(match, seat, move.key, deed), *review(match)]


def review(match: Match) -> list[Event]:
    """Close the round if nobody has anything left to decide."""
    bidding = match.bidding
    assert bidding is not None
    able = [player for player in match.players if player.can_bet]
    if len(able) == 1:
        # Only bets that can still win need matching: not a short blind's, nor a leaver's.
        bidding.level = max(player.bet for player in match.players if player.in_hand)
        if able[0].bet == bidding.level:
            match.queue = []
    if match.queue:
        return []
    match.bidding = None
    for player in match.players:
        player.bet = 0
    seat, excess = pots.uncalled([player.paid for player in match.players])
    if not excess or match.players[seat].left:
        return []
    match.players[seat].pay(-excess)
    return [Event("uncalled", f"{who(seat)} takes back {count(excess, 'uncalled credit')}.")]


def _put_in(match: Match, seat: int, credits: int) -> int:
    player = match.players[seat]
    credits = player.pay(credits)
    player.bet += credits
    return credits


def _says(match: Match, seat: int, kind: str, deed: str) -> Event:
    all_in = "" if match.players[seat].stack else " and is all in"
    return Event(kind, f"{who(seat)} {deed}{all_in}.")
