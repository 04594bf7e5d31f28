"""A hand of Coruscant Shift. Selections are made by everyone at once, in secret."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sabacc.betting import showdown
from sabacc.betting.game import BettingGame, buy_in
from sabacc.betting.state import Match
from sabacc.cards import Card, Die, in_order
from sabacc.chance import Chance
from sabacc.coruscant import hands
from sabacc.coruscant.hands import DECK, GOLD, HAND, SILVER, Target
from sabacc.coruscant.options import CoruscantOptions
from sabacc.moves import Move, Offer, pick_cards
from sabacc.piles import Piles
from sabacc.ranking import Score
from sabacc.view import Event, Hand, Pile
from sabacc.words import count, signed, who

SELECT, FIRST_BETS, SHIFT, SECOND_BETS, IMPROVE, REVEAL = range(1, 7)


@dataclass(slots=True, kw_only=True)
class CoruscantMatch(Match):
    target: int = 0
    suit: str = SILVER[0]
    # By seat: how many cards are locked, at the front of the hand.
    locked: dict[int, int] = field(default_factory=dict)
    declared: dict[int, int] = field(default_factory=dict)  # those counts, once they are public


class CoruscantFacts(NamedTuple):
    target: Target
    locked: int
    shifted: bool


class Coruscant(BettingGame[CoruscantOptions, CoruscantMatch]):
    variant = "coruscant-shift"
    seats = range(2, 7)

    @classmethod
    def _seat(cls, options: CoruscantOptions, players: int, chance: Chance) -> CoruscantMatch:
        return CoruscantMatch(chance=chance, players=buy_in(options, players))

    @property
    def waiting_on(self) -> tuple[int, ...]:
        return tuple(self.state.queue[:1] if self.state.bidding else self.state.queue)

    @property
    def _target(self) -> Target:
        return Target(self.state.target, self.state.suit)

    def _split(self, seat: int) -> tuple[list[Card], list[Card]]:
        """The locked cards, and the free ones."""
        cards, locked = self.state.players[seat].cards, self.state.locked.get(seat, 0)
        return cards[:locked], cards[locked:]

    def _deal_cards(self) -> None:
        match = self.state
        match.piles, match.locked, match.declared = Piles.shuffled(DECK, match.chance), {}, {}
        self._fill_hands()
        match.target = GOLD[match.chance.roll() - 1]
        match.suit = SILVER[match.chance.roll(len(SILVER)) - 1]
        match.dice = Die(signed(match.target), "gold"), Die(match.suit, "silver")
        title = f"Dice · Hand {match.deal}"
        self._tell(Event("roll", f"The target is {self._target}.", title=title, dice=match.dice))

    def _fill_hands(self) -> None:
        match = self.state
        for seat in match.in_hand():
            locked, free = self._split(seat)
            match.piles.hidden += free
            new = (match.piles.deal(match.chance) for _ in range(HAND - len(locked)))
            match.players[seat].cards = locked + in_order(new)
        self._tell_hands()

    def _next_step(self) -> None:
        match = self.state
        if match.step in (SELECT, IMPROVE):
            match.queue = [seat for seat in match.in_hand() if self._split(seat)[1]]
        elif match.step == FIRST_BETS:
            match.declared = {seat: match.locked[seat] for seat in match.in_hand()}
            self._open_betting()
        elif match.step == SHIFT:
            counts = (f"{who(s)} keeps {count(match.locked[s], 'card')}." for s in match.in_hand())
            text, title = "Shift! Every card not locked is replaced.", f"Shift! · Hand {match.deal}"
            seats = tuple(match.in_hand())
            self._tell(Event("shift", text, title=title, details=tuple(counts), shifted=seats))
            self._fill_hands()
        elif match.step == SECOND_BETS:
            self._open_betting()
        else:
            self._show_down()

    def _show_down(self) -> None:
        target, entries = self._target, {}
        for seat in self.state.in_hand():
            cards = tuple(in_order(self._split(seat)[0]))
            entries[seat] = showdown.Entry(
                cards, hands.score(cards, target), hands.worth(cards, target)
            )
        draw = showdown.BlindDraw(DECK, lambda card: Score((-card.value,), card.label, ()))
        self._end_hand(showdown.settle(self.state, entries, draw))

    def _card_offers(self, seat: int) -> tuple[Offer, ...]:
        locked, free = self._split(seat)
        alone = [f"By itself: {hands.worth([*locked, card], self._target)}" for card in free]
        pick = pick_cards(free, alone, most=len(free))
        if not locked:
            return (Offer("lock", "choose", "Lock 1 to 5 cards", pick=pick),)
        stand = Offer("stand", "stand", "Add none", hands.worth(locked, self._target))
        return Offer("lock", "choose", "Add new cards", pick=pick), stand

    def _default_card_move(self, seat: int) -> Move:
        picks = hands.best_addition(*self._split(seat), self._target)
        return Move("lock", tuple(map(str, picks))) if picks else Move("stand")

    def _play_cards(self, seat: int, move: Move) -> None:
        locked, free = self._split(seat)
        locked += [card for at, card in enumerate(free) if str(at) in move.picks]
        free = [card for at, card in enumerate(free) if str(at) not in move.picks]
        self.state.players[seat].cards, self.state.locked[seat] = locked + free, len(locked)
        self.state.queue.remove(seat)
        self._tell(Event("ready", f"{who(seat)} has chosen."))

    # Views.

    def _hand(self, seat: int) -> Hand:
        locked, free = self._split(seat)
        worth = hands.worth(locked, self._target) if locked else "nothing locked yet"
        return Hand((*locked, *free), worth, marks=("locked",) * len(locked))

    def _piles(self) -> tuple[Pile, ...]:
        return (Pile("Draw pile", len(self.state.piles.draw), deck="sabacc"),)

    def _stage(self) -> tuple[str, str]:
        if self.state.step < SHIFT:
            return "Before the shift", "lock cards"
        return "After the shift", "add cards"

    def _effects(self) -> tuple[str, ...]:
        return (f"Target {self._target}",)

    def _tags(self, seat: int) -> tuple[str, ...]:
        declared = self.state.declared.get(seat)
        return (f"{declared} locked",) if declared else ()

    def _facts(self, seat: int) -> CoruscantFacts:
        return CoruscantFacts(self._target, self.state.locked.get(seat, 0), self.state.step > SHIFT)
