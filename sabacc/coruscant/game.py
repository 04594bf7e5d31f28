"""A hand of Coruscant Shift. Selections are made by everyone at once, in secret."""

from dataclasses import dataclass, field
from functools import cache

from sabacc.betting import showdown, views
from sabacc.betting.game import BettingGame
from sabacc.betting.state import Match, Step
from sabacc.cards import Card, Die, in_order
from sabacc.coruscant import hands, offers
from sabacc.coruscant.hands import DECK, GOLD, HAND, SILVER, Target
from sabacc.coruscant.options import CoruscantOptions
from sabacc.coruscant.wording import WORDING
from sabacc.events import Event
from sabacc.game import Checks
from sabacc.moves import Move, Offer
from sabacc.piles import Piles
from sabacc.ranking import Score, Worth
from sabacc.view import Hand, Phase, Pile, SeatView
from sabacc.wording import DRAW_PILE
from sabacc.words import signed


@dataclass(slots=True, kw_only=True)
class CoruscantMatch(Match):
    target: int = 0
    suit: str = SILVER[0]
    # By seat: how many cards are locked, at the front of the hand.
    locked: dict[int, int] = field(default_factory=dict)
    declared: dict[int, int] = field(default_factory=dict)  # those counts, once they are public


_target = cache(Target)


@cache
def _dice(target: int, suit: str) -> tuple[Die, Die]:
    return Die(signed(target), "gold"), Die(suit, "silver")


class Coruscant(BettingGame[CoruscantOptions, CoruscantMatch]):
    variant = "coruscant-shift"
    state_type = CoruscantMatch
    wording = WORDING
    seats = range(2, 7)
    has_card_turns = False
    rounds = 2  # before the shift, and after it
    _deck = DECK
    _hand_sizes = range(HAND, HAND + 1)

    @property
    def waiting_on(self) -> tuple[int, ...]:
        queue = self.state.queue
        return (queue[0],) if self.state.bidding and queue else tuple(queue)

    def checks(self) -> Checks:
        yield from super().checks()
        match = self.state
        yield "target", match.target in GOLD
        yield "suit", match.suit in SILVER
        for seat in match.in_hand():
            choosing = match.step == "cards" and seat in match.queue
            least = 0 if choosing and match.round == 1 else 1
            yield "locked", least <= match.locked.get(seat, 0) <= HAND - choosing

    def _in_force(self) -> Target:
        return _target(self.state.target, self.state.suit)

    def _split(self, seat: int) -> tuple[list[Card], list[Card]]:
        """The locked cards, and the free ones."""
        cards, locked = self.state.players[seat].cards, self.state.locked.get(seat, 0)
        return cards[:locked], cards[locked:]

    def _steps(self) -> tuple[Step, ...]:
        return ("cards", "betting") if self.state.round == 1 else ("shift", "betting", "cards")

    def _deal_cards(self) -> None:
        match = self.state
        match.piles, match.locked, match.declared = Piles.shuffled(DECK, match.chance), {}, {}
        self._fill_hands()
        match.target = GOLD[match.chance.roll() - 1]
        match.suit = SILVER[match.chance.roll(len(SILVER)) - 1]
        match.dice = _dice(match.target, match.suit)
        self._tell(Event("roll", amount=match.target, how=match.suit, dice=match.dice))

    def _fill_hands(self) -> None:
        match, before = self.state, self._hands()
        for seat in before:
            locked, free = self._split(seat)
            match.piles.hidden += free
            new = match.piles.deal_several(HAND - len(locked), match.chance)
            match.players[seat].cards = locked + in_order(new)
        self._tell_hands(before)

    def _advance(self) -> None:
        match = self.state
        if match.round == 1 and match.step == "cards":
            match.declared = {seat: match.locked[seat] for seat in match.in_hand()}
        super()._advance()

    def _next_step(self) -> None:
        match = self.state
        if match.step == "cards":
            match.queue = [seat for seat in match.in_hand() if match.locked.get(seat, 0) < HAND]
        elif match.step == "shift":
            seats = tuple(match.in_hand())
            kept = tuple([Event("locked", seat, match.locked[seat]) for seat in seats])
            self._tell(Event("shift", shifted=seats, parts=kept))
            self._fill_hands()
        else:
            self._show_down()

    def _show_down(self) -> None:
        target, entries = self._in_force(), {}
        for seat in self.state.in_hand():
            cards = tuple(in_order(self._split(seat)[0]))
            entries[seat] = showdown.Entry(cards, hands.score(cards, target))
        draw = showdown.BlindDraw(
            DECK, lambda card: Score((-card.value,), Worth("", "total", card.value), ())
        )
        outcome = showdown.settle(self.state, entries, draw)
        outcome.dice = self.state.dice
        self._end_hand(outcome)

    def _card_offers(self, seat: int) -> tuple[Offer, ...]:
        locked, free = self._split(seat)
        return offers.selections(locked, free, self._in_force())

    def _default_card_move(self, seat: int) -> Move:
        picks = hands.best_addition(*self._split(seat), self._in_force())
        return Move("lock", tuple(map(str, picks))) if picks else Move("stand")

    def _play_cards(self, seat: int, move: Move) -> None:
        locked, was_free = self._split(seat)
        free: list[Card] = []
        for at, card in enumerate(was_free):
            (locked if offers.KEYS[at] in move.picks else free).append(card)
        self.state.players[seat].cards, self.state.locked[seat] = locked + free, len(locked)
        self.state.queue.remove(seat)
        self._tell(Event("ready", seat))

    # Views.

    def _hand(self, seat: int) -> Hand:
        cards, locked = tuple(self.state.players[seat].cards), self.state.locked.get(seat, 0)
        worth = hands.score(cards[:locked], self._in_force()).worth if locked else None
        return Hand(self.wording, cards, worth, None, locked)

    def _piles(self) -> tuple[Pile, ...]:
        return (Pile(DRAW_PILE, len(self.state.piles.draw), None, "sabacc"),)

    def _phase(self) -> Phase:
        return "lock" if self.state.round == 1 else "add"

    def _seat_view(self, seat: int) -> SeatView:
        locked = self.state.declared.get(seat, 0)
        return views.seat_view(self.state, self.options, self.wording, seat, locked)
