"""The contract that every variant keeps."""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar

from pydantic import PositiveInt

from sabacc.chance import Chance
from sabacc.events import Event
from sabacc.moves import IllegalMove, Move, Offer, check
from sabacc.options import Options, is_open_table
from sabacc.orders import CHECKS, Order, Orders, withdraw
from sabacc.piles import Piles
from sabacc.sentences import Sentence, Text
from sabacc.standing import Standing
from sabacc.turns import Turns
from sabacc.view import SeatView, View
from sabacc.wording import Wording

# A field's name, and whether it is sound. Checks are lazy, so each may rely on those before it.
Checks = Iterator[tuple[str, bool]]

NOT_OPEN = Sentence("This is not an open table: its players and its length were set at the deal.")


@dataclass(frozen=True, slots=True)
class Result:
    places: tuple[int, ...]  # by seat: 1 is first, and equals share a place
    standings: tuple[Standing, ...]  # by seat
    absent: tuple[int, ...] = ()  # seats that were never dealt in
    told: tuple[str, ...] = ()  # Formats 1 and 2 kept the notes as words, with no standings.

    @property
    def notes(self) -> tuple[Text, ...]:
        """By seat, such as "112 credits"."""
        return self.told or tuple(standing.words for standing in self.standings)


def places(keys: Sequence[Any]) -> tuple[int, ...]:
    """Place the seats by their keys, smallest first: 1, 2, 2, 4."""
    ranked = sorted(keys)
    return tuple([1 + ranked.index(key) for key in keys])


@dataclass(slots=True, kw_only=True)
class State:
    chance: Chance
    result: Result | None = None
    turns: Turns = field(default_factory=Turns)
    queue: list[int] = field(default_factory=list)  # who has yet to act in this step
    purses: tuple[PositiveInt, ...] = ()  # what each seat started with, if not the usual
    orders: Orders = field(default_factory=dict)
    # Either ends the match sooner than its options say.
    last_deal: bool = False
    until_knock_out: bool = False
    duplicate: bool = False  # as in duplicate bridge: no play changes a later deal, or any dice

    @property
    def decks(self) -> Sequence[Piles]:
        return ()

    def purse(self, seat: int, usual: int) -> int:
        return self.purses[seat] if seat < len(self.purses) else usual


OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=State)


class Game(ABC, Generic[OptionsT, StateT]):
    """A whole match. `state` holds every secret: show players views and events only."""

    variant: ClassVar[str]
    state_type: ClassVar[type[Any]]  # the class of `state`
    wording: ClassVar[Wording]
    seats: ClassVar[range] = range(2, 9)  # how many can play
    can_duplicate: ClassVar[bool] = False  # whether it heeds `State.duplicate`

    def __init__(self, options: OptionsT, state: StateT) -> None:
        self.options = options
        self.state = state
        self._events: list[Event] = []
        self._offered: dict[int, tuple[Offer, ...]] = {}  # by seat, until the next change
        # The seats as last shown, and who has moved since. Any other change empties the list.
        self._shown: list[SeatView] = []
        self._moved: set[int] = set()

    @classmethod
    def start(
        cls,
        options: OptionsT,
        players: int,
        chance: Chance,
        purses: Sequence[int] = (),
        *,
        duplicate: bool = False,
    ) -> tuple[Self, list[Event]]:
        game = cls(options, cls._seat(options, players, chance))
        game.state.purses, game.state.duplicate = tuple(purses), duplicate
        for seat, purse in enumerate(purses):
            game._fund(seat, purse)
        game._begin()
        return game, game._news()

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    @abstractmethod
    def players(self) -> int: ...

    @property
    @abstractmethod
    def waiting_on(self) -> tuple[int, ...]:
        """The seats that must move: none at the end, or while an open table lacks players."""

    def view(self, seat: int | None = None) -> View:
        waiting_on = self.waiting_on
        if type(seat) is int and seat in waiting_on:
            return self._view(seat, waiting_on, self._offer_to(seat))
        if seat is not None:
            self._require_seat(seat)
        return self._view(seat, waiting_on, ())

    def offers(self, seat: int | None) -> tuple[Offer, ...]:
        return self._offer_to(seat) if seat is not None and seat in self.waiting_on else ()

    def play(self, seat: int, move: Move) -> list[Event]:
        offers = self._require_turn(seat)
        if not isinstance(move, Move):
            raise IllegalMove("{move} is not a Move.", move=repr(move))
        check(move, offers)
        self._play(seat, move)
        return self._news(seat)

    def default_move(self, seat: int) -> Move:
        """What to play for someone who does not answer."""
        self._require_turn(seat)
        return self._default_move(seat)

    def automatic_move(self, seat: int) -> Move | None:
        """A move to play without asking: one ordered in advance, or plainly the only one."""
        offers = self.offers(seat)
        forced = len(offers) == 1 and offers[0].public and offers[0].plain
        return self.ordered_move(seat) or (Move(offers[0].key) if forced else None)

    def orders_on_offer(self, seat: int) -> tuple[Order, ...]:
        """The moves that the seat can order in advance now, in turn or out of it."""
        return ()

    def orders(self, seat: int) -> tuple[Order, ...]:
        """Those of them that it has ordered. They are as secret as its cards."""
        return tuple(o for o in self.state.orders.get(seat, ()) if o in self.orders_on_offer(seat))

    def set_order(self, seat: int, order: Order, active: bool) -> None:
        """Give an order, or take it back."""
        self._require_seat(seat)
        if order not in self.orders_on_offer(seat):
            raise IllegalMove("There is no move to order in advance now.")
        orders = self.state.orders
        withdraw(orders, seat, CHECKS if active and order in CHECKS else (order,))
        if active:
            orders[seat] = (*orders.get(seat, ()), order)

    def ordered_move(self, seat: int) -> Move | None:
        """What the seat's orders answer, if it is being asked."""
        orders = self.orders(seat)
        keys = {offer.key for offer in self.offers(seat)} if orders else ()
        if "stand" in keys and "stand" in orders and self.view(seat).phase == "draw":
            return Move("stand")
        if "check" in keys and set(orders) & set(CHECKS):
            return Move("check")
        return Move("fold") if "fold" in keys and "check-fold" in orders else None

    def leave(self, seat: int) -> list[Event]:
        """Give up a seat, in turn or out of it."""
        self._require_seat(seat)
        self._require_unfinished()
        self._leave(seat)
        return self._news()

    def conclude(self) -> list[Event]:
        """End the match now, as it stood before the deal that is under way."""
        self._require_unfinished()
        self._conclude()
        return self._news()

    def end_after_this_deal(self, ends: bool = True) -> None:
        """Have the match end once the deal under way is played out, or take that back."""
        self.state.last_deal = ends

    def give_head_start(self, seat: int, amount: int) -> list[Event]:
        """Before any decision, each rival hands a seat so much, or takes it if negative.

        It counts as won, which a bigger purse does not.
        """
        self._require_seat(seat)
        changes = [amount * (self.players - 1 if n == seat else -1) for n in range(self.players)]
        seats = zip(self.view().seats, changes, strict=True)
        if self.options.purses is None or any(shown.stack + change < 1 for shown, change in seats):
            raise ValueError(f"This game cannot give a head start of {amount}.")
        for number, change in enumerate(changes):
            self._add_to_stack(number, change)
        gap = abs(amount) * self.players
        self._tell(Event("head-start", seat, gap, "behind" if amount < 0 else ""))
        return self._news()

    def end_at_first_knock_out(self) -> None:
        self.state.until_knock_out = True

    def reshuffle(self) -> None:
        """Change every card and roll that is still to come, in case someone has seen them."""
        self.state.chance = Chance.from_seed(None)
        for piles in self.state.decks:
            self.state.chance.shuffle(piles.draw)

    def copy(self) -> Self:
        # Many times quicker than `deepcopy`. It is safe, since only our own bytes are loaded.
        twin = type(self)(self.options, pickle.loads(pickle.dumps(self.state)))
        twin._offered = dict(self._offered)
        return twin

    def checks(self) -> Checks:
        """Whether play could have reached this state. A variant adds checks of its own fields."""
        state, turns, seats = self.state, self.state.turns, set(range(self.players))
        yield "players", self.players in self.seats or is_open_table(self.options)
        yield "queue", set(state.queue) <= seats and len(set(state.queue)) == len(state.queue)
        yield "turns", {*turns.last, *turns.drew, turns.bettor or 0} <= seats
        yield "orders", set(state.orders) <= seats
        yield "purses", len(state.purses) <= self.players
        if result := state.result:
            yield "result", len(result.places) == len(result.told or result.standings) == len(seats)
            yield "result", {*result.absent, *(place - 1 for place in result.places)} <= seats
            yield "queue", not state.queue

    # Open tables have no set players or length. Only a betting game can be one.

    @property
    def is_open(self) -> bool:
        """Whether players can still join and rebuy."""
        return False

    def may_rebuy(self, seat: int) -> bool:
        return False

    def join(self, seat: int | None = None) -> list[Event]:
        """Take a new seat after the last, or take back one that was left."""
        raise IllegalMove(NOT_OPEN)

    def rebuy(self, seat: int) -> list[Event]:
        raise IllegalMove(NOT_OPEN)

    def call_last_hand(self) -> list[Event]:
        raise IllegalMove(NOT_OPEN)

    def wind_up(self) -> list[Event]:
        """End now with a result, if this is a match that can have one at any time."""
        return []

    # What a variant calls, and what it adds.

    def _tell(self, *events: Event) -> None:
        for event in events:
            event.variant, event.wording = self.variant, self.wording
            event.deal, event.round = self._when()
            self.state.turns.note(event)
            self._events.append(event)

    def _news(self, mover: int | None = None) -> list[Event]:
        """Hand over the new events, and forget what is out of date. Every change ends here."""
        self._offered.clear()
        if mover is None:
            self._shown.clear()
        else:
            self._moved.add(mover)
        events, self._events = self._events, []
        return events

    def _seat_views(self) -> tuple[SeatView, ...]:
        shown = self._shown
        if shown:
            for seat in self._moved:
                shown[seat] = self._seat_view(seat)
        else:
            for seat in range(self.players):
                shown.append(self._seat_view(seat))
        self._moved.clear()
        return tuple(shown)

    def _require_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise IllegalMove(
                "There is no seat {seat}: seats are 0 to {last}.",
                seat=repr(seat),
                last=self.players - 1,
            )

    def _require_unfinished(self) -> None:
        if self.result is not None:
            raise IllegalMove("The match is over.")

    def _require_turn(self, seat: int) -> tuple[Offer, ...]:
        """The seat's offers, if it has any."""
        if type(seat) is int and (offers := self._offered.get(seat) or self.offers(seat)):
            return offers
        self._require_seat(seat)
        self._require_unfinished()
        raise IllegalMove("It is not the turn of seat {seat}.", seat=seat)

    def _offer_to(self, seat: int) -> tuple[Offer, ...]:
        if seat not in self._offered:
            self._offered[seat] = self._offers(seat)
        return self._offered[seat]

    @classmethod
    @abstractmethod
    def _seat(cls, options: OptionsT, players: int, chance: Chance) -> StateT:
        """The state before any card is dealt."""

    def _fund(self, seat: int, purse: int) -> None:
        """Before the deal, in a game whose options allow purses."""
        raise NotImplementedError

    def _add_to_stack(self, seat: int, amount: int) -> None:
        """In a game whose options allow purses."""
        raise NotImplementedError

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _when(self) -> tuple[int, int]:
        """Which deal this is, and which round of turns within it."""

    @abstractmethod
    def _view(
        self, seat: int | None, waiting_on: tuple[int, ...], offers: tuple[Offer, ...]
    ) -> View: ...

    @abstractmethod
    def _seat_view(self, seat: int) -> SeatView: ...

    @abstractmethod
    def _offers(self, seat: int) -> tuple[Offer, ...]: ...

    @abstractmethod
    def _play(self, seat: int, move: Move) -> None:
        """Apply a move that has been checked, and go on until someone must decide.

        If that can change any seat but the mover's, clear `_shown`.
        """

    @abstractmethod
    def _default_move(self, seat: int) -> Move: ...

    @abstractmethod
    def _conclude(self) -> None: ...

    @abstractmethod
    def _leave(self, seat: int) -> None: ...


AnyGame = Game[Any, Any]
