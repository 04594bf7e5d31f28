"""A hand of Corellian Spike: three rounds of betting, cards and dice."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from sabacc.betting import showdown
from sabacc.betting.game import BettingGame, buy_in
from sabacc.betting.state import Match
from sabacc.cards import Card, Die, in_order, total
from sabacc.chance import Chance
from sabacc.decks import DECKS
from sabacc.moves import Move, Offer
from sabacc.piles import Piles
from sabacc.ranking import Score
from sabacc.spike import hands
from sabacc.spike.options import SpikeOptions
from sabacc.view import Event, Hand, Pile
from sabacc.words import signed, spread, who

ROUNDS = 3
_STEPS = ("betting", "cards", "dice")
_DRAW = Offer("draw", "draw", "Draw", "An unseen card, then discard one if you like")


@dataclass(slots=True, kw_only=True)
class SpikeMatch(Match):
    fresh: Card | None = None  # just taken by the player on turn, who may now discard
    shifted: int = 0  # the last round of this hand that ended in a shift


class SpikeFacts(NamedTuple):
    actions_left: int  # for the player on turn, counting one under way
    actions_on_hand: int  # for everyone, from the last deal or shift to the showdown
    rolls_left: int


class Spike(BettingGame[SpikeOptions, SpikeMatch]):
    variant = "spike"

    @classmethod
    def _seat(cls, options: SpikeOptions, players: int, chance: Chance) -> SpikeMatch:
        return SpikeMatch(chance=chance, players=buy_in(options, players))

    @property
    def _round(self) -> int:
        return min((self.state.step - 1) // len(_STEPS) + 1, ROUNDS)

    def _deal_cards(self) -> None:
        match = self.state
        match.fresh, match.shifted = None, 0
        match.piles = Piles.shuffled(DECKS[self.options.deck], match.chance)
        self._refill(dict.fromkeys(match.in_hand(), 2))
        self._tell_hands()

    def _refill(self, sizes: dict[int, int]) -> None:
        match = self.state
        for seat, size in sizes.items():
            player = match.players[seat]
            player.cards = in_order(match.piles.deal(match.chance) for _ in range(size))
            player.known = []
        match.piles.turn_up(match.chance)

    def _next_step(self) -> None:
        match = self.state
        if match.step > ROUNDS * len(_STEPS):
            self._show_down()
            return
        step = _STEPS[(match.step - 1) % len(_STEPS)]
        if step == "betting":
            self._open_betting()
        elif step == "dice":
            self._roll()
        elif self.options.first_actor == "dealer":
            match.queue = match.in_hand(after=(match.dealer - 1) % self.players)
        else:
            match.queue = match.in_hand()

    # Card actions.

    def _card_offers(self, seat: int) -> tuple[Offer, ...]:
        match, cards = self.state, self.state.players[seat].cards
        if match.fresh:
            keep = Offer("keep", "stand", "Keep all", self._worth(cards), public=False)
            discards = (
                Offer(f"discard:{at}", "discard", f"Discard {card.label}", worth, public=False)
                for at, card in enumerate(cards)
                for worth in [self._worth(cards[:at] + cards[at + 1 :])]
            )
            return *discards, keep
        offers = [_DRAW] if match.piles.drawable else []
        if match.piles.discard:
            top = match.piles.discard[-1]
            preview = f"total {signed(total(cards) + top.value)}, then discard one if you like"
            offers.append(Offer("take", "draw", f"Take {top.label}", preview))
        return *offers, Offer("stand", "stand", "Stand", self._worth(cards))

    def _default_card_move(self, seat: int) -> Move:
        if not self.state.fresh:
            return Move("stand")
        cards = self.state.players[seat].cards
        kept = {"keep": cards} | {
            f"discard:{at}": cards[:at] + cards[at + 1 :] for at in range(len(cards))
        }
        return Move(max(kept, key=lambda key: hands.score(kept[key], self.options)))

    def _play_cards(self, seat: int, move: Move) -> None:
        match, player = self.state, self.state.players[seat]
        if move.key in ("draw", "take"):
            match.fresh = self._draw(seat) if move.key == "draw" else self._take(seat)
            player.cards = in_order([*player.cards, match.fresh])
            return
        if move.key == "stand":
            self._tell(Event("stand", f"{who(seat)} stands."))
        elif move.key == "keep":
            self._tell(Event("keep", f"{who(seat)} keeps all {len(player.cards)} cards."))
        else:
            card = player.cards.pop(int(move.key.removeprefix("discard:")))
            if card in player.known:
                player.known.remove(card)
            match.piles.discard.append(card)
            self._tell(Event("discard", f"{who(seat)} discards {card.label}.", cards=(card,)))
        self._end_action()
        match.queue.remove(seat)

    def _draw(self, seat: int) -> Card:
        card = self.state.piles.deal(self.state.chance)
        self._tell(Event("draw", f"{who(seat)} draws."))
        self._tell(Event("drawn", f"You draw {card.label}.", to=seat, cards=(card,)))
        return card

    def _take(self, seat: int) -> Card:
        card = self.state.piles.discard.pop()
        self.state.players[seat].known.append(card)
        self._tell(Event("take", f"{who(seat)} takes {card.label}.", cards=(card,)))
        return card

    def _end_action(self) -> None:
        self.state.fresh = None
        if not self.state.piles.discard:
            self.state.piles.turn_up(self.state.chance)

    def _fold(self, seat: int) -> None:
        deciding = self.state.fresh and seat in self.waiting_on
        super()._fold(seat)
        if deciding:
            self._end_action()

    # Dice and the showdown.

    def _roll(self) -> None:
        match = self.state
        first, second = match.chance.roll(), match.chance.roll()
        match.dice = (Die(str(first)), Die(str(second)))
        where = f"Hand {match.deal}, round {self._round}"
        if first != second:
            text = f"The dice show {first} and {second}. No shift."
            self._tell(Event("roll", text, title=f"Dice · {where}", dice=match.dice))
            return
        match.shifted = self._round
        old = {seat: match.players[seat].cards for seat in match.in_hand()}
        thrown = tuple(card for cards in old.values() for card in cards)
        match.piles.discard += thrown
        self._refill({seat: len(cards) for seat, cards in old.items()})
        self._tell(
            Event(
                "shift",
                f"The dice show {first} and {second}. Shift! Every hand is dealt anew.",
                title=f"Shift! · {where}",
                details=tuple(f"{who(s)} gives up {spread(cards)}." for s, cards in old.items()),
                cards=thrown,
                dice=match.dice,
            )
        )
        self._tell_hands()

    def _show_down(self) -> None:
        held = {seat: self.state.players[seat].cards for seat in self.state.in_hand()}
        scores = {seat: hands.score(cards, self.options) for seat, cards in held.items()}
        worth = {seat: self._worth(cards) for seat, cards in held.items()}
        # Blind cards stay out until all is settled, or the last two, if equal, would tie for ever.
        aside: list[Card] = []
        outcome = showdown.settle(self.state, scores, worth, partial(self._blind_draw, aside))
        self.state.piles.hidden += aside
        self._end_hand(outcome)

    def _blind_draw(self, aside: list[Card], seats: list[int]) -> dict[int, tuple[Card, Score]]:
        piles, chance = self.state.piles, self.state.chance
        if piles.drawable < len(seats):
            piles = Piles.shuffled(DECKS[self.options.deck], chance)
        cards = {seat: piles.deal(chance) for seat in seats}
        if piles is self.state.piles:
            aside += cards.values()
        positive_wins = self.options.positive_wins
        return {s: (card, hands.closest(card.value, positive_wins)) for s, card in cards.items()}

    # Views.

    def _worth(self, cards: list[Card]) -> str:
        return hands.worth(cards, self.options)

    def _hand(self, seat: int) -> Hand:
        cards, fresh = self.state.players[seat].cards, self.state.fresh
        at = cards.index(fresh) if fresh and seat in self.waiting_on else None
        return Hand(tuple(cards), self._worth(cards), at)

    def _piles(self) -> tuple[Pile, ...]:
        piles = self.state.piles
        discard = Pile("Discard pile", len(piles.discard), tuple(piles.discard))
        deck = "sabacc" if self.options.deck == "sabacc" else "playing"
        return Pile("Draw pile", len(piles.draw), deck=deck), discard

    def _stage(self) -> tuple[str, str]:
        task = "keep or discard" if self.state.fresh else "draw or stand"
        return f"Round {self._round} of {ROUNDS}", task

    def _facts(self) -> SpikeFacts:
        to_come = (_STEPS * ROUNDS)[self.state.step - 1 :]
        return SpikeFacts(
            to_come.count("cards"), ROUNDS - self.state.shifted, to_come.count("dice")
        )
