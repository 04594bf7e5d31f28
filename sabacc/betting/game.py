"""A match of hands played for credits. A variant adds the cards."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar, cast

from sabacc.betting import bidding, blinds, payout, seating, standings, views
from sabacc.betting.options import BettingOptions
from sabacc.betting.state import DrawMatch, Match, Player, Step
from sabacc.cards import D6, Card
from sabacc.chance import Chance
from sabacc.events import Event
from sabacc.game import NOT_OPEN, Checks, Game
from sabacc.moves import IllegalMove, Move, Offer
from sabacc.orders import CHECKS, Order, lapse
from sabacc.view import Hand, Phase, Pile, SeatView, View

OptionsT = TypeVar("OptionsT", bound=BettingOptions)
MatchT = TypeVar("MatchT", bound=Match)

Hands = dict[int, tuple[Card, ...]]  # by seat


class BettingGame(Game[OptionsT, MatchT]):
    rounds: ClassVar[int]  # in a hand, at most
    has_card_turns: ClassVar[bool] = True  # turns in which a player draws or stands
    _deals: int | None  # as last shown

    @classmethod
    def _seat(cls, options: OptionsT, players: int, chance: Chance) -> MatchT:
        credits = options.credits if options.betting else 0
        seats = [Player(credits, credits) for _ in range(players)]
        return cast(MatchT, cls.state_type(chance=chance, players=seats))

    @property
    def players(self) -> int:
        return len(self.state.players)

    @property
    def waiting_on(self) -> tuple[int, ...]:
        queue = self.state.queue
        return (queue[0],) if queue else ()

    def _when(self) -> tuple[int, int]:
        return self.state.deal, self.state.round

    def checks(self) -> Checks:
        yield from super().checks()
        match = self.state
        yield from match.checks(self._deck, self._hand_sizes)
        yield "round", match.round <= self.rounds
        yield "players", self.options.open_table or not seating.hand_promised(match)
        in_hand = match.in_hand()
        if not match.queue:
            yield "queue", not in_hand and not match.bidding and bool(match.result or self.is_open)
            return
        yield "queue", len(in_hand) in self.seats and set(match.queue) <= set(in_hand)
        yield "step", match.round >= 1 and match.step in set(self._steps()) - {"dice", "shift"}
        yield "bidding", (match.step == "betting") == (match.bidding is not None)
        has_blinds = self.options.betting and self.options.big_blind
        yield "big_seat", match.big_seat is not None or not has_blinds

    # What a variant adds.

    @property
    @abstractmethod
    def _deck(self) -> Sequence[Card]: ...

    @property
    @abstractmethod
    def _hand_sizes(self) -> range:
        """How many cards a player in the hand can have by now."""

    @abstractmethod
    def _steps(self) -> tuple[Step, ...]:
        """Those of round `state.round`, in order."""

    @abstractmethod
    def _deal_cards(self) -> None: ...

    @abstractmethod
    def _next_step(self) -> None:
        """Begin `state.step`, unless it is betting. The showdown must end the hand."""

    @abstractmethod
    def _card_offers(self, seat: int) -> tuple[Offer, ...]: ...

    @abstractmethod
    def _play_cards(self, seat: int, move: Move) -> None: ...

    @abstractmethod
    def _hand(self, seat: int) -> Hand: ...

    @abstractmethod
    def _piles(self) -> tuple[Pile, ...]: ...

    @abstractmethod
    def _phase(self) -> Phase:
        """What the awaited seats must do with their cards."""

    def _default_card_move(self, seat: int) -> Move:
        return Move("stand")

    def _in_force(self) -> object:
        return None

    # Moves.

    def _fund(self, seat: int, purse: int) -> None:
        self.state.players[seat] = Player(purse, purse)

    def _add_to_stack(self, seat: int, amount: int) -> None:
        player = self.state.players[seat]
        player.stack += amount
        player.dealt_in_with += amount

    def _begin(self) -> None:
        self._start_hand()
        self._go_on()

    def _offers(self, seat: int) -> tuple[Offer, ...]:
        if self.state.bidding:
            return bidding.offers(self.state, self.options, seat, self.wording)
        return self._card_offers(seat)

    def _default_move(self, seat: int) -> Move:
        if self.state.bidding:
            return Move("fold" if self.offers(seat)[0].cost else "check")
        return self._default_card_move(seat)

    def _play(self, seat: int, move: Move) -> None:
        if not self.state.bidding:
            self._play_cards(seat, move)
        elif move.key == "fold":
            self._tell(Event("fold", seat))
            self._fold(seat)
        else:
            self._tell(*bidding.stay_in(self.state, seat, move))
        self._go_on()

    def _leave(self, seat: int) -> None:
        players = self.state.players
        if not players[seat].seated:
            raise IllegalMove("Seat {seat} has already left.", seat=seat)
        players[seat].left = 1 + max(player.left for player in players)
        players[seat].in_match = players[seat].arriving = False
        self._tell(Event("leave", seat))
        if players[seat].in_hand:
            self._fold(seat)
        self._go_on()

    def _fold(self, seat: int) -> None:
        match, player = self.state, self.state.players[seat]
        match.piles.hidden += player.cards
        player.cards, player.known, player.in_hand = [], [], False
        if seat in match.queue:
            match.queue.remove(seat)
        if match.bidding:
            self._tell(*bidding.review(match))
        if len(match.queue) == 1 and len(match.in_hand()) == 1:
            match.queue = []

    def orders_on_offer(self, seat: int) -> tuple[Order, ...]:
        """The same all through a hand, so that a screen which lists them needs no edits."""
        player = self.state.players[seat]
        checks = CHECKS if self.options.betting and player.can_bet else ()
        return ("stand", *checks) if self.has_card_turns and player.in_hand else checks

    # Open tables.

    @property
    def is_open(self) -> bool:
        return self.options.open_table and not self.state.last_hand

    def may_rebuy(self, seat: int) -> bool:
        self._require_seat(seat)
        return self.is_open and seating.may_rebuy(self.state.players[seat])

    def join(self, seat: int | None = None) -> list[Event]:
        self._require_open_table()
        if seat is not None:
            self._require_seat(seat)
        return self._after(seating.join(self.state, self.options, seat, self.seats[-1]))

    def rebuy(self, seat: int) -> list[Event]:
        self._require_open_table()
        self._require_seat(seat)
        return self._after(seating.rebuy(self.state, seat))

    def call_last_hand(self) -> list[Event]:
        self._require_open_table()
        return self._after(seating.call_last_hand(self.state))

    def wind_up(self) -> list[Event]:
        if self.options.open_table and self.result is None:
            self._conclude()
        return self._news()

    def _require_open_table(self) -> None:
        if not self.options.open_table:
            raise IllegalMove(NOT_OPEN)
        self._require_unfinished()
        if not self.is_open:
            raise IllegalMove("The last hand has been called.")

    def _after(self, event: Event) -> list[Event]:
        self._tell(event)
        self._go_on()
        return self._news()

    # The run of the match.

    def _go_on(self) -> None:
        """Play on until someone must decide, and drop the orders that have gone stale."""
        match = self.state
        while not match.queue and match.result is None:
            self._shown.clear()
            seats = match.in_hand()
            if len(seats) > 1:
                self._advance()
            elif seats:
                self._end_hand(payout.walk_over(match, seats[0]))
            elif not self._between_hands():
                break
        if match.orders:
            for event in self._events:
                lapse(match.orders, event)

    def _advance(self) -> None:
        match, steps = self.state, self._steps()
        if match.step in steps and match.step != steps[-1]:
            match.step = steps[steps.index(match.step) + 1]
        elif match.round < self.rounds:
            match.round += 1
            match.step = self._steps()[0]
        else:
            match.step = "showdown"
        if match.step != "betting":
            self._next_step()
        elif self.options.betting:
            self._tell(*bidding.begin(match, self.options.stakes(match.deal)))

    def _start_hand(self) -> None:
        match, options = self.state, self.options
        blinds.move_on(match, options)
        match.deal += 1
        stakes = options.stakes(match.deal)
        ante, sabacc_ante = stakes.ante, stakes.sabacc_ante
        match.round, match.step, match.dice, match.blinds_due = 0, "deal", (), True
        match.players[match.dealer].deals += 1
        for player in match.players:
            player.cards, player.known, player.in_hand = [], [], player.in_match
            player.dealt_in_with = player.stack if player.in_hand else 0
            if player.in_hand:
                player.first_hand = player.first_hand or match.deal
                player.pay(ante)
                player.stack -= sabacc_ante
                match.sabacc_pot += sabacc_ante
        how = "antes" if ante and sabacc_ante else "ante" if ante else "sabacc" * bool(sabacc_ante)
        self._tell(Event("deal", match.dealer, ante, how, sabacc_ante=sabacc_ante))
        if options.rise_every and match.deal > 1 and stakes != options.stakes(match.deal - 1):
            self._tell(Event("rise"))
        if match.deal == seating.MOST_HANDS and self.is_open:
            self._tell(seating.call_last_hand(match))
        self._deal_cards()

    def _hands(self) -> Hands:
        return {seat: tuple(self.state.players[seat].cards) for seat in self.state.in_hand()}

    def _tell_hands(self, before: Hands | None = None) -> None:
        for seat in self.state.in_hand():
            cards, held = tuple(self.state.players[seat].cards), before[seat] if before else ()
            self._tell(Event("dealt", seat, to=seat, cards=cards, before=held))

    def _roll_for_shift(self, how: str = "") -> bool:
        """Roll two dice. On doubles, the caller shifts the cards and then calls `_tell_shift`."""
        match, chance = self.state, self.state.chance_for("dice")
        first, second = chance.roll(), chance.roll()
        match.dice = (D6[first], D6[second])
        if first != second:
            self._tell(Event("roll", how=how, dice=match.dice))
        return first == second

    def _tell_shift(self, before: Hands, how: str = "", parts: tuple[Event, ...] = ()) -> None:
        dice, seats = self.state.dice, tuple(self.state.in_hand())
        cards = tuple(card for part in parts for card in part.cards)
        self._tell(Event("shift", how=how, cards=cards, dice=dice, shifted=seats, parts=parts))
        self._tell_hands(before)

    def _end_hand(self, outcome: Event) -> None:
        match = self.state
        match.clear_hand()
        outs = []
        if self.options.betting:
            # A rise that no hand will be played at puts nobody out.
            deal = match.deal + bool(self.options.rise_every and self._has_hand_to_come())
            outs = seating.put_out(match, self.options.stakes(deal))
        if match.sabacc_pot and not self.is_open and not self._deals_again():
            # The sabacc pot is about to be shared.
            outcome.parts = tuple(part for part in outcome.parts if part.kind != "carry")
        self._tell(outcome, *outs)

    def _deals_again(self) -> bool:
        enough = len([p for p in self.state.players if p.in_match or p.arriving]) > 1
        return enough and self._has_hand_to_come()

    def _has_hand_to_come(self) -> bool:
        match = self.state
        if match.last_deal or (match.until_knock_out and any(p.out_in for p in match.players)):
            return False
        return self.is_open or self._hands_to_come() > 0

    def _between_hands(self) -> bool:
        """Deal again or end the match. False if an open table must wait for players."""
        again = self._deals_again()
        if self.options.open_table and (again or self.is_open):
            self._tell(*seating.deal_in(self.state, self.options))
        if again:
            self._start_hand()
        elif self.is_open:
            return False
        else:
            self._conclude()
        return True

    def _conclude(self) -> None:
        match = self.state
        match.last_hand = self.options.open_table
        if match.in_hand():
            self._tell(seating.call_off_hand(match))
        self._tell(*payout.share_sabacc_pot(match))
        match.result = standings.final(match, self.options)

    def _hands_to_come(self) -> int:
        options, match = self.options, self.state
        if options.open_table:
            return int(seating.hand_promised(match))
        if options.hands:
            return options.hands - match.deal
        each, hands = options.deals_each, 0
        for player in match.players:
            if player.in_match and player.deals < each:
                hands += each - player.deals
        return hands

    # Views.

    def _seat_view(self, seat: int) -> SeatView:
        return views.seat_view(self.state, self.options, self.wording, seat)

    def _view(
        self, seat: int | None, waiting_on: tuple[int, ...], offers: tuple[Offer, ...]
    ) -> View:
        match, options = self.state, self.options
        betting, idle = options.betting, not waiting_on and match.result is None
        if not self._shown:  # A move that changes only its own seat cannot change this.
            hands = match.deal + (0 if match.result else self._hands_to_come())
            self._deals = None if self.is_open else hands
        # By position: naming each field would make a decision a tenth slower.
        return View(
            self.variant,
            self.wording,
            options,
            seat,
            match.deal,
            self._deals,
            match.round,
            self.rounds,
            "wait" if idle else "bet" if match.bidding else self._phase(),
            waiting_on,
            standings.unit(options),
            self._seat_views(),
            () if idle else self._piles(),
            () if idle else match.dice,
            self._hand(seat) if seat is not None and match.players[seat].in_hand else None,
            offers,
            match.pot if betting else None,
            match.sabacc_pot,
            options.risen_ante(match.deal) if options.rise_every else 0,
            match.turns.bettor,
            match.shifted if isinstance(match, DrawMatch) else 0,
            None if idle else self._in_force(),
        )
