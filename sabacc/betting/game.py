"""A match of hands played for credits. A variant adds the cards."""

from abc import abstractmethod
from typing import TypeVar

from sabacc.betting import bidding, payout, seating, standings, views
from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match, Player
from sabacc.cards import Card, Die
from sabacc.game import NOT_OPEN, Game
from sabacc.moves import IllegalMove, Move, Offer
from sabacc.view import Event, Hand, Pile, View
from sabacc.words import spread, who

OptionsT = TypeVar("OptionsT", bound=BettingOptions)
MatchT = TypeVar("MatchT", bound=Match)


def buy_in(options: BettingOptions, players: int) -> list[Player]:
    credits = options.credits if options.betting else 0
    return [Player(credits, credits) for _ in range(players)]


class BettingGame(Game[OptionsT, MatchT]):
    @property
    def players(self) -> int:
        return len(self.state.players)

    @property
    def waiting_on(self) -> tuple[int, ...]:
        return tuple(self.state.queue[:1])

    # What a variant adds.

    @abstractmethod
    def _deal_cards(self) -> None: ...

    @abstractmethod
    def _next_step(self) -> None:
        """Begin step `state.step` of the hand. The last one pays the pots and ends the hand."""

    @abstractmethod
    def _card_offers(self, seat: int) -> tuple[Offer, ...]: ...

    @abstractmethod
    def _play_cards(self, seat: int, move: Move) -> None: ...

    @abstractmethod
    def _default_card_move(self, seat: int) -> Move: ...

    @abstractmethod
    def _hand(self, seat: int) -> Hand: ...

    @abstractmethod
    def _piles(self) -> tuple[Pile, ...]: ...

    @abstractmethod
    def _stage(self) -> tuple[str, str]:
        """Where the hand stands, and what the awaited seats must do with their cards."""

    @abstractmethod
    def _facts(self, seat: int) -> object: ...

    def _effects(self) -> tuple[str, ...]:
        return ()

    def _tags(self, seat: int) -> tuple[str, ...]:
        """Shown while the seat is in the hand."""
        return ()

    # Moves.

    def _begin(self) -> None:
        self._start_hand()
        self._go_on()

    def _offers(self, seat: int) -> tuple[Offer, ...]:
        if self.state.bidding:
            return bidding.offers(self.state, self.options, seat)
        return self._card_offers(seat)

    def _default_move(self, seat: int) -> Move:
        if self.state.bidding:
            return Move("check" if self._offers(seat)[0] is bidding.CHECK else "fold")
        return self._default_card_move(seat)

    def _play(self, seat: int, move: Move) -> None:
        if not self.state.bidding:
            self._play_cards(seat, move)
        elif move.key == "fold":
            self._tell(Event("fold", f"{who(seat)} folds."))
            self._fold(seat)
        else:
            self._events += bidding.stay_in(self.state, seat, move)
        self._go_on()

    def _leave(self, seat: int) -> None:
        players = self.state.players
        if not players[seat].seated:
            raise IllegalMove(f"Seat {seat} has already left.")
        players[seat].left = 1 + max(player.left for player in players)
        players[seat].in_match = players[seat].arriving = False
        self._tell(Event("leave", f"{who(seat)} leaves the table."))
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
            self._events += bidding.review(match)

    # Open tables.

    @property
    def is_open(self) -> bool:
        return seating.is_open(self.state, self.options)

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
            self.state.last_hand = True
            if self.state.in_hand():
                self._tell(seating.call_off_hand(self.state))
            self._go_on()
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
        match = self.state
        while match.result is None:
            seats = match.in_hand()
            if not seats:
                if not self._between_hands():
                    return
            elif len(seats) == 1:
                self._end_hand(payout.walk_over(match, seats[0]))
            elif match.queue:
                return
            else:
                match.step += 1
                self._next_step()

    def _open_betting(self) -> None:
        if self.options.betting:
            self._events += bidding.begin(self.state, self.options.stakes(self.state.deal))

    def _start_hand(self) -> None:
        match = self.state
        match.deal += 1
        stakes = self.options.stakes(match.deal)
        ante, sabacc_ante = stakes.ante, stakes.sabacc_ante
        match.step, match.dice, match.blinds_due = 0, (), True
        match.players[match.dealer].deals += 1
        for player in match.players:
            player.cards, player.known, player.in_hand = [], [], player.in_match
            player.dealt_in_with = player.stack if player.in_hand else 0
            if player.in_hand:
                player.first_hand = player.first_hand or match.deal
                player.pay(ante)
                player.stack -= sabacc_ante
                match.sabacc_pot += sabacc_ante
        antes = f" The ante is {ante + sabacc_ante:,}." if ante or sabacc_ante else ""
        self._tell(Event("deal", f"{who(match.dealer)} deals hand {match.deal}.{antes}"))
        if match.deal > 1 and stakes != self.options.stakes(match.deal - 1):
            self._tell(Event("rise", "The stakes go up."))
        if self.is_open and match.deal == seating.MOST_HANDS:
            self._tell(seating.call_last_hand(match))
        self._deal_cards()

    def _tell_hands(self) -> None:
        for seat in self.state.in_hand():
            cards = tuple(self.state.players[seat].cards)
            self._tell(Event("dealt", f"You are dealt {spread(cards)}.", to=seat, cards=cards))

    def _roll_for_shift(self, where: str) -> bool:
        """Roll two dice. On doubles, the caller shifts the cards and then calls `_tell_shift`."""
        match = self.state
        first, second = match.chance.roll(), match.chance.roll()
        match.dice = (Die(str(first)), Die(str(second)))
        if first != second:
            text, title = f"The dice show {first} and {second}. No shift.", self._at("Dice", where)
            self._tell(Event("roll", text, title=title, dice=match.dice))
        return first == second

    def _tell_shift(
        self, where: str, effect: str, details: tuple[str, ...] = (), cards: tuple[Card, ...] = ()
    ) -> None:
        dice = self.state.dice
        text = f"The dice show {dice[0].face} and {dice[1].face}. Shift! {effect}"
        title = self._at("Shift!", where)
        seats = tuple(self.state.in_hand())
        self._tell(Event("shift", text, None, title, details, cards, dice, shifted=seats))
        self._tell_hands()

    def _at(self, what: str, where: str) -> str:
        return f"{what} · Hand {self.state.deal}, {where}"

    def _end_hand(self, outcome: Event) -> None:
        match = self.state
        self._tell(outcome)
        match.clear_hand()
        if self.options.betting:
            # A rise that no hand will be played at puts nobody out.
            deal = match.deal + (self.is_open or self._hands_to_come() > 0)
            self._events += seating.put_out(match, self.options.stakes(deal))

    def _between_hands(self) -> bool:
        """Deal again or end the match. False if an open table must wait for players."""
        match = self.state
        if self.is_open:
            self._events += seating.deal_in(match, self.options)
        enough = len(match.in_match()) > 1
        if enough and (self.is_open or self._hands_to_come()):
            match.dealer = match.in_match()[0]
            self._start_hand()
        elif self.is_open:
            return False
        else:
            self._events += payout.share_sabacc_pot(match)
            match.result = standings.final(match, self.options)
        return True

    def _hands_to_come(self) -> int:
        players = () if self.options.open_table else self.state.players
        return sum(max(self.options.deals_each - p.deals, 0) for p in players if p.in_match)

    # Views.

    def _view(self, seat: int | None) -> View:
        match = self.state
        waiting = not match.queue and match.result is None
        stage, task = ("Waiting for players", "") if waiting else self._stage()
        offers = self.offers(seat)
        hands = match.deal + (0 if match.result else self._hands_to_come())
        title = f"Hand {match.deal}" + ("" if self.is_open else f" of {hands}")
        return View(
            variant=self.variant,
            options=self.options,
            seat=seat,
            deal=match.deal,
            title=title,
            stage=stage,
            task="bet" if match.bidding else task,
            waiting_on=self.waiting_on,
            unit=standings.unit(self.options),
            seats=tuple(
                views.seat_view(match, self.options, s, self._tags(s)) for s in range(self.players)
            ),
            piles=() if waiting else self._piles(),
            counters=views.counters(match, self.options),
            dice=() if waiting else match.dice,
            effects=() if waiting else self._effects(),
            hand=self._hand(seat) if seat is not None and match.players[seat].in_hand else None,
            offers=offers,
            facts=self._facts(seat) if seat is not None and offers else None,
        )
