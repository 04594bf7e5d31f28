"""The reveal: bomb-outs, sudden demise, a wrong call, and both pots, in that order."""

from collections import defaultdict

from sabacc.betting import payout, showdown
from sabacc.betting.payout import Place
from sabacc.betting.state import Match
from sabacc.cards import Card
from sabacc.events import Event
from sabacc.ranking import Score, tiers
from sabacc.traditional import hands
from sabacc.traditional.hands import BOMB, PURE
from sabacc.traditional.options import TraditionalOptions

DEMISE_CARDS = 2
_MERIT_RULES = TraditionalOptions()  # fixed, so that merits compare across tables


class Reveal:
    def __init__(self, match: Match, options: TraditionalOptions) -> None:
        self._match, self._options = match, options
        self._extra: dict[int, list[Card]] = defaultdict(list)  # taken in sudden demise
        self._parts: list[Event] = []
        self._scores = {s: hands.of_cards(match.players[s].cards, options) for s in match.in_hand()}

    def _score(self, seat: int, extra: int) -> Score:
        """With so many of its cards from sudden demise."""
        cards = self._match.players[seat].cards + self._extra[seat][:extra]
        return hands.of_cards(cards, self._options)

    def settle(self, caller: int | None) -> Event:
        match, scores, pot = self._match, self._scores, self._match.pot
        order = tiers(scores)
        if len(order[0]) == 1:
            why = scores[order[0][0]].edge_over(scores[order[1][0]])
            self._parts.append(Event("decided", how=why))
        bombed = [seat for seat in scores if scores[seat].key[0] == BOMB]
        fine = pot * self._options.bomb_percent // 100
        fined = [seat for seat in bombed if self._fine(seat, fine, "bomb")]

        layers = payout.layers(match)
        takers = {place: self._contest(set(p.seats) - set(bombed)) for place, p in layers.items()}
        if (
            caller is not None
            and caller not in fined
            and not any(caller in t for t in takers.values())
        ):
            self._fine(caller, pot, "call")
        winners = next(iter(takers.values()))
        special = [seat for seat in winners if scores[seat].key[0] <= PURE]
        self._pay({place: layer.credits for place, layer in layers.items()}, takers, special)

        drawn = [card for cards in self._extra.values() for card in cards]
        match.piles.hidden += drawn
        ranked = sorted(scores, key=lambda seat: (seat not in winners, scores[seat].key))
        entries = {}
        for seat in ranked:
            cards = tuple(match.players[seat].cards)
            merit = hands.of_cards(cards, _MERIT_RULES)
            entries[seat] = showdown.Entry(cards, scores[seat], merit=merit)
        return showdown.announce(match, entries, winners, self._parts, drawn)

    def _pay(
        self, pots: dict[Place, int], takers: dict[Place, list[int]], special: list[int]
    ) -> None:
        match = self._match
        for place, seats in takers.items():
            if seats:
                odd = pots[place] % len(seats)
                match.sabacc_pot += odd
                self._parts += payout.pay(match, seats, pots[place] - odd, place)
        if special:
            self._parts += payout.pay_sabacc_pot(match, special)
        # Only now, or an all-in winner would collect a side pot that they never paid into.
        for place, credits in pots.items():
            if credits and not takers[place]:
                match.sabacc_pot += credits
                self._parts.append(Event("unwon", None, credits, place[0], side_pot=place[1]))
        self._parts += payout.pay_sabacc_pot(match, [])

    def _fine(self, seat: int, credits: int, how: str) -> int:
        player = self._match.players[seat]
        credits = min(credits, player.stack)
        player.stack -= credits
        self._match.sabacc_pot += credits
        if credits:
            self._parts.append(Event("fine", seat, credits, how))
        return credits

    def _contest(self, seats: set[int]) -> list[int]:
        """Who takes a pot: one player, several who share it, or nobody."""
        while seats:
            tied = tiers({seat: s for seat, s in self._scores.items() if seat in seats})[0]
            for extra in range(1, DEMISE_CARDS + 1):
                if len(tied) < 2 or not self._deal(tied, extra):
                    break
                new = {seat: self._score(seat, extra) for seat in tied}
                alive = {seat: score for seat, score in new.items() if score.key[0] != BOMB}
                seats -= new.keys() - alive.keys()
                tied = tiers(alive)[0] if alive else []
            if tied:
                return tied
        return []

    def _deal(self, tied: list[int], extra: int) -> bool:
        """A card taken for one pot serves for the others too."""
        match = self._match
        short = [seat for seat in tied if len(self._extra[seat]) < extra]
        if match.piles.drawable < len(short):
            return False
        for seat in short:
            card = match.piles.deal(match.chance)
            self._extra[seat].append(card)
            worth = self._score(seat, extra).worth
            self._parts.append(Event("demise", seat, cards=(card,), worth=worth))
        return True
