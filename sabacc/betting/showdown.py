"""Turning the hands over: who wins each pot, and why."""

from collections.abc import Callable, Mapping

from sabacc.betting import pots
from sabacc.betting.state import Match
from sabacc.cards import Card
from sabacc.ranking import Score, tiers
from sabacc.view import Event, Shown
from sabacc.words import count, listed, signed, who

# Deals one card to each tied seat, and says how good each is on its own.
BlindDraw = Callable[[list[int]], Mapping[int, tuple[Card, Score]]]


def settle(
    match: Match, scores: Mapping[int, Score], worth: Mapping[int, str], blind_draw: BlindDraw
) -> Event:
    """Pay every pot to one winner, with blind draws to part equal hands."""
    order = tiers(scores)
    best = order[0][0]
    why = "the blind draw" if len(order[0]) > 1 else scores[best].edge_over(scores[order[1][0]])
    details: list[str] = []
    drawn: list[Card] = []
    won = dict.fromkeys(scores, 0)
    layers = pots.cut([player.paid for player in match.players], scores)
    for number, pot in enumerate(layers):
        while True:
            tier = next(tier for tier in order if set(tier) & set(pot.seats))
            claimants = [seat for seat in tier if seat in pot.seats]
            if len(claimants) == 1:
                break
            draw = blind_draw(tier)
            at = order.index(tier)
            order[at : at + 1] = tiers({seat: score for seat, (_, score) in draw.items()})
            drawn += [card for card, _ in draw.values()]
            draws = listed(f"{who(seat)} draws {card.label}" for seat, (card, _) in draw.items())
            details.append(f"Blind draw: {draws}.")
        won[claimants[0]] += pot.credits
        if pot.credits:
            name = "the pot" if len(layers) == 1 else "a side pot" if number else "the main pot"
            details.append(f"{who(claimants[0])} takes {name}: {count(pot.credits, 'credit')}.")

    winner = order[0][0]
    match.players[winner].wins += 1
    hands = []
    for seat in (seat for tier in order for seat in tier):
        player = match.players[seat]
        player.stack += won[seat]
        net = won[seat] - player.paid
        outcome = f"{signed(net)} credit{'' if abs(net) == 1 else 's'}" if match.pot else ""
        hands.append(Shown(seat, tuple(player.cards), worth[seat], outcome, seat == winner))
    return Event(
        "showdown",
        f"{who(winner)} wins hand {match.deal} with {worth[winner]}.",
        title=f"Showdown · Hand {match.deal}",
        details=(f"Decided by {why}.", *details),
        cards=tuple(drawn),
        hands=tuple(hands),
    )


def walk_over(match: Match, seat: int) -> Event:
    """Pay the last player in the hand, whose cards stay unseen."""
    match.players[seat].stack += match.pot
    match.players[seat].wins += 1
    prize = f" and takes the pot: {count(match.pot, 'credit')}" if match.pot else ""
    return Event(
        "walkover",
        f"{who(seat)} is the last one in{prize}.",
        title=f"No showdown · Hand {match.deal}",
    )
