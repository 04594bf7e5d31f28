"""Turning the hands over: who wins each pot, and why."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sabacc.betting import payout
from sabacc.betting.state import Match
from sabacc.cards import Card
from sabacc.piles import Piles
from sabacc.ranking import Score, tiers
from sabacc.view import Event, Shown
from sabacc.words import count, listed, who


class Entry(NamedTuple):
    """A hand as it is turned over."""

    cards: tuple[Card, ...]
    score: Score
    worth: str
    takes_sabacc_pot: bool = False
    merit: Score | None = None  # where house rules change the ranking, the score by a fixed one


@dataclass(slots=True)
class BlindDraw:
    """One card to each tied player, ranked on its own."""

    deck: Sequence[Card]
    rank: Callable[[Card], Score]
    drawn: list[Card] = field(default_factory=list)
    # Kept out until all is settled, or the last two cards, if equal, would tie for ever.
    aside: list[Card] = field(default_factory=list)

    def deal(self, match: Match, seats: list[int]) -> dict[int, Card]:
        enough = match.piles.drawable >= len(seats)
        piles = match.piles if enough else Piles.shuffled(self.deck, match.chance)
        cards = {seat: piles.deal(match.chance) for seat in seats}
        self.drawn += cards.values()
        if enough:
            self.aside += cards.values()
        return cards


def settle(match: Match, entries: Mapping[int, Entry], draw: BlindDraw) -> Event:
    """Pay every pot to one winner, with blind draws to part equal hands."""
    order = tiers({seat: entry.score for seat, entry in entries.items()})
    best = entries[order[0][0]].score
    why = "the blind draw" if len(order[0]) > 1 else best.edge_over(entries[order[1][0]].score)
    details = [f"Decided by {why}."]
    for name, pot in payout.layers(match).items():
        while True:
            tier = next(tier for tier in order if set(tier) & set(pot.seats))
            claimants = [seat for seat in tier if seat in pot.seats]
            if len(claimants) == 1:
                break
            cards, at = draw.deal(match, tier), order.index(tier)
            order[at : at + 1] = tiers({seat: draw.rank(card) for seat, card in cards.items()})
            draws = listed(f"{who(seat)} draws {card.label}" for seat, card in cards.items())
            details.append(f"Blind draw: {draws}.")
        details += payout.pay(match, claimants, pot.credits, name)
    match.piles.hidden += draw.aside
    winners = order[0]
    details += payout.pay_sabacc_pot(match, winners if entries[winners[0]].takes_sabacc_pot else [])
    ranked = {seat: entries[seat] for tier in order for seat in tier}
    return announce(match, ranked, winners, details, draw.drawn)


def _outcome(net: int) -> str:
    """In words, because a signed number beside a hand reads as one more card."""
    return f"{'up' if net > 0 else 'down'} {count(abs(net), 'credit')}" if net else "even"


def announce(
    match: Match,
    ranked: Mapping[int, Entry],
    winners: Sequence[int],
    details: Sequence[str],
    drawn: Sequence[Card],
) -> Event:
    """Credit the winners with the hand, once every pot has been paid."""
    hands = []
    for seat, entry in ranked.items():
        player = match.players[seat]
        player.wins += seat in winners
        net = player.stack - player.dealt_in_with
        outcome = _outcome(net) if player.dealt_in_with else ""
        merit = (entry.merit or entry.score).key
        hands.append(Shown(seat, entry.cards, entry.worth, outcome, seat in winners, merit))
    if winners:
        wins = f"{listed(map(who, winners))} {'wins' if len(winners) == 1 else 'share'}"
        text = f"{wins} hand {match.deal} with {ranked[winners[0]].worth}."
    else:
        text = f"Nobody wins hand {match.deal}."
    title = f"Showdown · Hand {match.deal}"
    return Event(
        "showdown",
        text,
        title=title,
        details=tuple(details),
        cards=tuple(drawn),
        hands=tuple(hands),
    )
