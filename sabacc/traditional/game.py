"""A hand of Traditional Sabacc. A player's `known` cards are those in the interference field."""

from sabacc.betting.game import BettingGame
from sabacc.betting.state import DrawMatch, Step
from sabacc.cards import Card, in_order, without
from sabacc.events import Event
from sabacc.game import Checks
from sabacc.moves import Move, Offer
from sabacc.piles import Piles
from sabacc.traditional import hands, offers
from sabacc.traditional.hands import DECK, MOST_CARDS
from sabacc.traditional.options import ROUNDS, TraditionalOptions
from sabacc.traditional.reveal import Reveal
from sabacc.traditional.wording import WORDING
from sabacc.view import Hand, Phase, Pile
from sabacc.wording import DRAW_PILE


class Traditional(BettingGame[TraditionalOptions, DrawMatch]):
    variant = "traditional"
    state_type = DrawMatch
    wording = WORDING
    rounds = ROUNDS
    _deck = DECK
    _hand_sizes = range(2, MOST_CARDS + 1)

    def checks(self) -> Checks:
        yield from super().checks()
        match = self.state
        held = (player for player in match.players if player.in_hand)
        yield "players", all(player.cards[: len(player.known)] == player.known for player in held)
        if match.fresh and match.queue:
            yield "fresh", match.step == "cards" and match.fresh in self._free(match.queue[0])

    def _steps(self) -> tuple[Step, ...]:
        return "betting", "cards", "dice", "calls"

    def _free(self, seat: int) -> list[Card]:
        """The protected cards come first in a hand."""
        player = self.state.players[seat]
        return player.cards[len(player.known) :]

    def _hold(self, seat: int, free: list[Card]) -> None:
        player = self.state.players[seat]
        player.cards = player.known + in_order(free)

    def _deal_cards(self) -> None:
        match = self.state
        match.piles, match.fresh, match.shifted = Piles.shuffled(DECK, match.chance), None, 0
        for seat in match.in_hand():
            self._hold(seat, match.piles.deal_several(2, match.chance))
        self._tell_hands()

    def _next_step(self) -> None:
        if self.state.step == "showdown":
            self._end_hand(Reveal(self.state, self.options).settle(None))
        elif self.state.step == "dice":
            self._roll()
        elif self.state.step == "cards" or self.state.round >= self.options.first_call_round:
            self.state.queue = self.state.in_hand()

    def _roll(self, how: str = "") -> None:
        match = self.state
        if not self._roll_for_shift(how):
            return
        match.shifted = self.state.round
        before = self._hands()
        old = {seat: self._free(seat) for seat in match.in_hand()}
        match.piles.draw += (card for cards in old.values() for card in cards)
        match.chance.shuffle(match.piles.draw)
        for seat, cards in old.items():
            self._hold(seat, match.piles.deal_several(len(cards), match.chance))
        self._tell_shift(before, how)

    # Moves.

    def _card_offers(self, seat: int) -> tuple[Offer, ...]:
        if self.state.step == "calls":
            return offers.calls(self.state.round == ROUNDS)
        return offers.actions(
            self.state, self.options, self.state.players[seat].cards, self._free(seat)
        )

    def _play_cards(self, seat: int, move: Move) -> None:
        match = self.state
        if move.key == "call-hand":
            self._tell(Event("call-hand", seat))
            self._roll("last")
            self._end_hand(Reveal(match, self.options).settle(seat))
            return
        if move.key in ("draw", "trade"):
            self._draw(seat, [int(pick) for pick in move.picks])
            return
        if not match.fresh:
            self._tell(Event("stand", seat, how="play-on" if self.state.step == "calls" else ""))
        if move.key == "protect":
            free, at = self._free(seat), int(move.picks[0])
            match.players[seat].known.append(free[at])
            self._hold(seat, without(free, at))
            self._tell(Event("protect", seat, cards=(free[at],)))
        match.fresh = None
        match.queue.remove(seat)

    def _draw(self, seat: int, traded: list[int]) -> None:
        match, free = self.state, self._free(seat)
        match.piles.hidden += [free.pop(at) for at in traded]
        card = match.fresh = match.piles.deal(match.chance)
        self._hold(seat, [*free, card])
        self._tell(Event("draw", seat, how="trade" if traded else ""))
        self._tell(Event("drawn", seat, to=seat, cards=(card,)))

    def _fold(self, seat: int) -> None:
        if seat in self.waiting_on:
            self.state.fresh = None
        super()._fold(seat)

    # Views.

    def _hand(self, seat: int) -> Hand:
        match = self.state
        player, fresh = match.players[seat], match.fresh
        protected = len(player.known)
        at = player.cards.index(fresh, protected) if fresh and seat == match.queue[0] else None
        worth = hands.of_cards(player.cards, self.options).worth
        return Hand(self.wording, tuple(player.cards), worth, at, protected)

    def _piles(self) -> tuple[Pile, ...]:
        return (Pile(DRAW_PILE, len(self.state.piles.draw), None, "traditional"),)

    def _phase(self) -> Phase:
        return "protect" if self.state.fresh else "call" if self.state.step == "calls" else "draw"
