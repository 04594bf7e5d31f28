"""Turning the hands over: who wins each pot, and why."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sabacc.betting import payout
from sabacc.betting.state import Match
from sabacc.cards import Card
from sabacc.events import Event, Shown
from sabacc.piles import Piles
from sabacc.ranking import Score, tiers


class Entry(NamedTuple):
    """A hand as it is turned over."""

    cards: tuple[Card, ...]
    score: Score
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
    """Pay every pot to one winner, with blind draws to break ties."""
    order = tiers({seat: entry.score for seat, entry in entries.items()})
    best = entries[order[0][0]].score
    why = "blind-draw" if len(order[0]) > 1 else best.edge_over(entries[order[1][0]].score)
    parts = [Event("decided", how=why, worth=best.worth)]
    for place, pot in payout.layers(match).items():
        while True:
            for tier in order:
                if claimants := [seat for seat in tier if seat in pot.seats]:
                    break
            if len(claimants) == 1:
                break
            cards, at = draw.deal(match, tier), order.index(tier)
            order[at : at + 1] = tiers({seat: draw.rank(card) for seat, card in cards.items()})
            parts.append(Event("blind-draw", seats=tuple(cards), cards=tuple(cards.values())))
        parts += payout.pay(match, claimants, pot.credits, place)
    match.piles.hidden += draw.aside
    winners = order[0]
    parts += payout.pay_sabacc_pot(match, winners if entries[winners[0]].takes_sabacc_pot else [])
    ranked = {seat: entries[seat] for tier in order for seat in tier}
    return announce(match, ranked, winners, parts, draw.drawn)


def announce(
    match: Match,
    ranked: Mapping[int, Entry],
    winners: Sequence[int],
    parts: Sequence[Event],
    drawn: Sequence[Card],
) -> Event:
    """Credit the winners with the hand, once every pot has been paid."""
    hands, before = [], None
    for seat, entry in ranked.items():
        player = match.players[seat]
        player.wins += seat in winners
        net = player.stack - player.dealt_in_with if player.dealt_in_with else None
        merit = (entry.merit or entry.score).key
        worth, won = entry.score.worth, seat in winners
        level, before = before == (entry.score.key, won), (entry.score.key, won)
        hands.append(Shown(seat, entry.cards, worth, won, merit, net, level=level))
    return Event(
        "showdown",
        how="" if winners else "unwon",
        seats=tuple(winners),
        worth=ranked[winners[0]].score.worth if winners else None,
        cards=tuple(drawn),
        hands=tuple(hands),
        parts=tuple(parts),
    )
