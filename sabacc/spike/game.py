"""A hand of Corellian Spike: three rounds of betting, cards and dice."""

from collections.abc import Sequence

from sabacc.betting import showdown
from sabacc.betting.game import BettingGame
from sabacc.betting.state import DrawMatch, Step
from sabacc.cards import Card, in_order, total
from sabacc.decks import DECKS
from sabacc.events import Event
from sabacc.game import Checks
from sabacc.moves import Move, Offer
from sabacc.piles import Piles
from sabacc.spike import actions, hands
from sabacc.spike.options import ROUNDS, SpikeOptions
from sabacc.spike.wording import WORDING
from sabacc.view import Hand, Phase, Pile
from sabacc.wording import DISCARD_PILE, DRAW_PILE

_MERIT_RULES = SpikeOptions(ranking="named")  # fixed, so that merits compare across tables


class Spike(BettingGame[SpikeOptions, DrawMatch]):
    variant = "spike"
    state_type = DrawMatch
    wording = WORDING
    rounds = ROUNDS
    can_duplicate = True

    def checks(self) -> Checks:
        yield from super().checks()
        match = self.state
        if match.fresh and match.queue:
            cards = match.players[match.queue[0]].cards
            yield "fresh", match.step == "cards" and match.fresh in cards

    @property
    def _deck(self) -> Sequence[Card]:
        return DECKS[self.options.deck]

    @property
    def _hand_sizes(self) -> range:
        return range(2, 3 + self.state.round)

    def _steps(self) -> tuple[Step, ...]:
        return self.options.steps

    def _deal_cards(self) -> None:
        match = self.state
        match.fresh, match.shifted = None, 0
        match.piles = Piles.shuffled(self._deck, match.chance_for("shuffle"))
        # A duplicate match deals to every seat in order, whoever deals and whoever is out.
        seats = range(self.players) if match.duplicate else match.in_hand()
        self._refill(dict.fromkeys(seats, 2))
        for player in match.players:
            if not player.in_hand:
                match.piles.hidden += player.cards
                player.cards = []
        self._tell_hands()

    def _refill(self, sizes: dict[int, int]) -> None:
        match = self.state
        for seat, size in sizes.items():
            player = match.players[seat]
            player.cards = in_order(match.piles.deal_several(size, match.chance))
            player.known = []
        match.piles.turn_up(match.chance)

    def _next_step(self) -> None:
        match = self.state
        if match.step == "showdown":
            self._show_down()
        elif match.step == "dice":
            self._roll()
        elif self.options.first_actor == "dealer":
            match.queue = match.in_hand(after=(match.dealer - 1) % self.players)
        else:
            match.queue = match.in_hand()

    # Card actions.

    def _card_offers(self, seat: int) -> tuple[Offer, ...]:
        return actions.offers(self.state, self.options, seat)

    def _default_card_move(self, seat: int) -> Move:
        return actions.default(self.state, self.options, seat)

    def _play_cards(self, seat: int, move: Move) -> None:
        match, player = self.state, self.state.players[seat]
        if move.key == "junk":
            cards, player.cards = tuple(player.cards), []
            match.piles.discard += cards
            self._tell(Event("junk", seat, cards=cards))
            self._fold(seat)
            return
        self._tell(*actions.play(match, self.options, seat, move))
        if not match.fresh:
            self._end_action()
            match.queue.remove(seat)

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
        if not self._roll_for_shift():
            return
        match.shifted = match.round
        old = self._hands()
        for cards in old.values():
            match.piles.discard += cards
        self._refill({seat: len(cards) for seat, cards in old.items()})
        self._tell_shift(old, parts=tuple([Event("give-up", s, cards=old[s]) for s in old]))

    def _show_down(self) -> None:
        options, match = self.options, self.state
        shown = {}
        for seat in match.in_hand():
            cards = tuple(match.players[seat].cards)
            score, merit = hands.score(cards, options), hands.score(cards, _MERIT_RULES)
            shown[seat] = showdown.Entry(cards, score, not total(cards), merit)
        draw = showdown.BlindDraw(
            self._deck, lambda card: hands.closest(card.value, options.positive_wins)
        )
        self._end_hand(showdown.settle(match, shown, draw))

    # Views.

    def _hand(self, seat: int) -> Hand:
        match = self.state
        cards, fresh = match.players[seat].cards, match.fresh
        at = cards.index(fresh) if fresh and seat == match.queue[0] else None
        return Hand(self.wording, tuple(cards), hands.score(cards, self.options).worth, at)

    def _piles(self) -> tuple[Pile, ...]:
        piles = self.state.piles
        discard = Pile(DISCARD_PILE, len(piles.discard), tuple(piles.discard))
        back = "sabacc" if self.options.deck == "sabacc" else "playing"
        return Pile(DRAW_PILE, len(piles.draw), None, back), discard

    def _phase(self) -> Phase:
        return "discard" if self.state.fresh else "draw"
