"""A hand of Traditional Sabacc. A player's `known` cards are those in the interference field."""

from dataclasses import dataclass
from typing import NamedTuple

from sabacc.betting.game import BettingGame, buy_in
from sabacc.betting.state import Match
from sabacc.cards import Card, in_order, total, without
from sabacc.chance import Chance
from sabacc.moves import Move, Offer, pick_cards
from sabacc.piles import Piles
from sabacc.traditional import hands
from sabacc.traditional.hands import DECK, MOST_CARDS
from sabacc.traditional.options import ROUNDS, TraditionalOptions
from sabacc.traditional.reveal import Reveal
from sabacc.view import Event, Hand, Pile
from sabacc.words import signed, who

_STEPS = ("betting", "cards", "dice", "calls")


@dataclass(slots=True, kw_only=True)
class TraditionalMatch(Match):
    fresh: Card | None = None  # just drawn by the player on turn, who may now protect a card
    shifted: int = 0  # the last round of this hand that had a shift


class TraditionalFacts(NamedTuple):
    actions: int  # that everyone will have had since the last deal or shift, by the next call


class Traditional(BettingGame[TraditionalOptions, TraditionalMatch]):
    variant = "traditional"

    @classmethod
    def _seat(cls, options: TraditionalOptions, players: int, chance: Chance) -> TraditionalMatch:
        return TraditionalMatch(chance=chance, players=buy_in(options, players))

    @property
    def _round(self) -> int:
        return (self.state.step - 1) // len(_STEPS) + 1

    @property
    def _step(self) -> str:
        return _STEPS[(self.state.step - 1) % len(_STEPS)]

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
            self._hold(seat, [match.piles.deal(match.chance) for _ in range(2)])
        self._tell_hands()

    def _next_step(self) -> None:
        if self._round > ROUNDS:
            self._end_hand(Reveal(self.state, self.options).settle(None))
        elif self._step == "betting":
            self._open_betting()
        elif self._step == "dice":
            self._roll(f"round {self._round}")
        elif self._step == "cards" or self._round >= self.options.first_call_round:
            self.state.queue = self.state.in_hand()

    def _roll(self, where: str) -> None:
        match = self.state
        if not self._roll_for_shift(where):
            return
        match.shifted = self._round
        old = {seat: self._free(seat) for seat in match.in_hand()}
        match.piles.draw += (card for cards in old.values() for card in cards)
        match.chance.shuffle(match.piles.draw)
        for seat, cards in old.items():
            self._hold(seat, [match.piles.deal(match.chance) for _ in cards])
        self._tell_shift(where, "Every card outside the interference field is dealt anew.")

    # Moves.

    def _card_offers(self, seat: int) -> tuple[Offer, ...]:
        match, cards, free = self.state, self.state.players[seat].cards, self._free(seat)
        worth = hands.worth((card.value for card in cards), self.options)
        if self._step == "calls":
            call = Offer("call-hand", "choose", "Call the hand", "one last roll, then the showdown")
            ahead = "another round" if self._round < ROUNDS else "the showdown, with no more rolls"
            return Offer("stand", "stand", "Play on", f"{ahead}, unless someone calls"), call

        found = []
        if not match.fresh and match.piles.drawable:
            if len(cards) < MOST_CARDS:
                found.append(Offer("draw", "draw", "Gain", "an unseen card, to keep"))
            if free:
                rests = [signed(total(cards) - card.value) for card in free]
                pick = pick_cards(free, [f"total {rest}, plus an unseen card" for rest in rests])
                found.append(Offer("trade", "discard", "Trade", pick=pick))
        found.append(Offer("stand", "stand", "End turn" if match.fresh else "Stand", worth))
        if free:
            pick = pick_cards(free, ["Face up, safe from shifts, and yours for good"] * len(free))
            label = "Protect" if match.fresh else "Stand and protect"
            found.append(Offer("protect", "choose", label, pick=pick))
        return tuple(found)

    def _default_card_move(self, seat: int) -> Move:
        return Move("stand")

    def _play_cards(self, seat: int, move: Move) -> None:
        match = self.state
        if move.key == "call-hand":
            self._tell(Event("call-hand", f"{who(seat)} calls the hand."))
            self._roll("the last roll")
            self._end_hand(Reveal(match, self.options).settle(seat))
            return
        if move.key in ("draw", "trade"):
            self._draw(seat, [int(pick) for pick in move.picks])
            return
        if not match.fresh:
            self._tell(
                Event("stand", f"{who(seat)} {'plays on' if self._step == 'calls' else 'stands'}.")
            )
        if move.key == "protect":
            free, at = self._free(seat), int(move.picks[0])
            match.players[seat].known.append(free[at])
            self._hold(seat, without(free, at))
            text = f"{who(seat)} puts {free[at].label} in the interference field."
            self._tell(Event("protect", text, cards=(free[at],)))
        match.fresh = None
        match.queue.remove(seat)

    def _draw(self, seat: int, traded: list[int]) -> None:
        match, free = self.state, self._free(seat)
        match.piles.hidden += [free.pop(at) for at in traded]
        card = match.fresh = match.piles.deal(match.chance)
        self._hold(seat, [*free, card])
        self._tell(Event("draw", f"{who(seat)} {'trades a card' if traded else 'draws'}."))
        self._tell(Event("drawn", f"You draw {card.label}.", to=seat, cards=(card,)))

    def _fold(self, seat: int) -> None:
        if seat in self.waiting_on:
            self.state.fresh = None
        super()._fold(seat)

    # Views.

    def _hand(self, seat: int) -> Hand:
        player, fresh = self.state.players[seat], self.state.fresh
        protected = len(player.known)
        at = player.cards.index(fresh, protected) if fresh and seat in self.waiting_on else None
        worth = hands.worth((card.value for card in player.cards), self.options)
        return Hand(tuple(player.cards), worth, at, marks=("protected",) * protected)

    def _piles(self) -> tuple[Pile, ...]:
        return (Pile("Draw pile", len(self.state.piles.draw), deck="traditional"),)

    def _stage(self) -> tuple[str, str]:
        task = "call the hand or play on" if self._step == "calls" else "draw or stand"
        task = "protect a card or not" if self.state.fresh else task
        return f"Round {min(self._round, ROUNDS)} of {ROUNDS} at most", task

    def _facts(self, seat: int) -> TraditionalFacts:
        return TraditionalFacts(self._round - self.state.shifted)
