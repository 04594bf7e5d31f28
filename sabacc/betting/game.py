"""A match of hands played for credits. A variant adds the cards."""

from abc import abstractmethod
from typing import TypeVar

from sabacc.betting import bidding, showdown
from sabacc.betting.options import BettingOptions
from sabacc.betting.state import Match, Player
from sabacc.cards import Card, Die
from sabacc.game import Game, Result, places
from sabacc.moves import IllegalMove, Move, Offer
from sabacc.view import Event, Hand, Pile, SeatView, View
from sabacc.words import count, spread, who

OptionsT = TypeVar("OptionsT", bound=BettingOptions)
MatchT = TypeVar("MatchT", bound=Match)


def buy_in(options: BettingOptions, players: int) -> list[Player]:
    return [Player(options.credits if options.betting else 0) for _ in range(players)]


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
        if players[seat].left:
            raise IllegalMove(f"Seat {seat} has already left.")
        players[seat].left = 1 + max(player.left for player in players)
        players[seat].in_match = False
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

    # The run of the match.

    def _go_on(self) -> None:
        match = self.state
        while match.result is None:
            seats = match.in_hand()
            if len(seats) == 1:
                self._end_hand(showdown.walk_over(match, seats[0]))
            elif match.queue:
                return
            else:
                match.step += 1
                self._next_step()

    def _open_betting(self) -> None:
        if self.options.betting:
            self._events += bidding.begin(self.state, self.options)

    def _start_hand(self) -> None:
        match = self.state
        ante, sabacc_ante = self.options.antes
        match.deal += 1
        match.step, match.dice, match.blinds_due = 0, (), True
        match.players[match.dealer].deals += 1
        for player in match.players:
            player.cards, player.known, player.in_hand = [], [], player.in_match
            if player.in_hand:
                player.dealt_in_with = player.stack
                player.pay(ante)
                player.stack -= sabacc_ante
                match.sabacc_pot += sabacc_ante
        antes = f" The ante is {ante + sabacc_ante:,}." if ante or sabacc_ante else ""
        self._tell(Event("deal", f"{who(match.dealer)} deals hand {match.deal}.{antes}"))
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
        self._tell(Event("shift", text, title=title, details=details, cards=cards, dice=dice))
        self._tell_hands()

    def _at(self, what: str, where: str) -> str:
        return f"{what} · Hand {self.state.deal}, {where}"

    def _end_hand(self, outcome: Event) -> None:
        match = self.state
        self._tell(outcome)
        match.queue, match.bidding, match.fees = [], None, 0
        for seat, player in enumerate(match.players):
            player.paid = player.bet = 0
            player.in_hand = False
            broke = self.options.betting and player.stack < max(sum(self.options.antes), 1)
            if broke and player.in_match:
                player.in_match = False
                why = "cannot pay the ante" if player.stack else "has no credits left"
                self._tell(Event("out", f"{who(seat)} {why} and is out."))
        if len(match.in_match()) < 2 or not self._hands_to_come():
            self._share_sabacc_pot()
            match.result = self._standings()
        else:
            match.dealer = match.in_match()[0]
            self._start_hand()

    def _share_sabacc_pot(self) -> None:
        match = self.state
        stayed = [seat for seat, player in enumerate(match.players) if not player.left]
        if match.sabacc_pot and stayed:
            [text] = showdown.pay_sabacc_pot(match, match.in_match() or stayed)
            self._tell(Event("share", text, title="The sabacc pot"))

    def _hands_to_come(self) -> int:
        players = self.state.players
        return sum(max(self.options.deals_each - p.deals, 0) for p in players if p.in_match)

    def _standings(self) -> Result:
        players = self.state.players
        keys = [(1, -p.left) if p.left else (0, -self._holding(p)) for p in players]
        notes = ["left" if p.left else count(self._holding(p), self._unit) for p in players]
        return Result(places(keys), tuple(notes))

    def _holding(self, player: Player) -> int:
        return player.stack if self.options.betting else player.wins

    @property
    def _unit(self) -> str:
        return "credit" if self.options.betting else "win"

    # Views.

    def _view(self, seat: int | None) -> View:
        match = self.state
        stage, task = self._stage()
        offers = self.offers(seat)
        pots = {"Pot": match.pot} if self.options.betting else {}
        if match.sabacc_pot:
            pots["Sabacc pot"] = match.sabacc_pot
        hands = match.deal + (0 if match.result else self._hands_to_come())
        return View(
            variant=self.variant,
            options=self.options,
            seat=seat,
            deal=match.deal,
            title=f"Hand {match.deal} of {hands}",
            stage=stage,
            task="bet" if match.bidding else task,
            waiting_on=self.waiting_on,
            unit=self._unit,
            seats=tuple(map(self._seat_view, range(self.players))),
            piles=self._piles(),
            counters=tuple(pots.items()),
            dice=match.dice,
            effects=self._effects(),
            hand=self._hand(seat) if seat is not None and match.players[seat].in_hand else None,
            offers=offers,
            facts=self._facts(seat) if seat is not None and offers else None,
        )

    def _seat_view(self, seat: int) -> SeatView:
        player = self.state.players[seat]
        tags: tuple[str, ...] = ("dealer",) if seat == self.state.dealer else ()
        if not player.in_match:
            tags = ("left" if player.left else "out",)
        elif not player.in_hand:
            tags += () if self.result else ("folded",)
        elif self.options.betting and not player.stack:
            tags += ("all in",)
        elif player.bet:
            tags += (f"bet {player.bet:,}",)
        if player.in_hand:
            tags += self._tags(seat)
        return SeatView(
            self._holding(player),
            player.paid,
            len(player.cards),
            tuple(player.known),
            tags,
            player.in_hand,
            player.in_match,
        )
