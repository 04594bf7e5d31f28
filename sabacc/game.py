"""The contract that every variant keeps."""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from sabacc.chance import Chance
from sabacc.moves import IllegalMove, Move, Offer, check
from sabacc.options import Options
from sabacc.view import Event, View

NOT_OPEN = "This is not an open table: its players and its length were set at the deal."


@dataclass(frozen=True, slots=True)
class Result:
    places: tuple[int, ...]  # by seat: 1 is first, and equals share a place
    notes: tuple[str, ...]  # by seat: "112 credits"
    absent: tuple[int, ...] = ()  # seats that were never dealt in


def places(keys: Sequence[Any]) -> tuple[int, ...]:
    """Place the seats by their keys, smallest first: 1, 2, 2, 4."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)


@dataclass(slots=True, kw_only=True)
class State:
    chance: Chance
    result: Result | None = None


OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT", bound=State)


class Game(ABC, Generic[OptionsT, StateT]):
    """A whole match. `state` holds every secret: show players views and events only."""

    variant: ClassVar[str]
    seats: ClassVar[range] = range(2, 9)  # how many can play

    def __init__(self, options: OptionsT, state: StateT) -> None:
        self.options = options
        self.state = state
        self._events: list[Event] = []

    @classmethod
    def start(cls, options: OptionsT, players: int, chance: Chance) -> tuple[Self, list[Event]]:
        game = cls(options, cls._seat(options, players, chance))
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
        if seat is not None:
            self._require_seat(seat)
        return self._view(seat)

    def offers(self, seat: int | None) -> tuple[Offer, ...]:
        return self._offers(seat) if seat is not None and seat in self.waiting_on else ()

    def play(self, seat: int, move: Move) -> list[Event]:
        self._require_turn(seat)
        if not isinstance(move, Move):
            raise IllegalMove(f"{move!r} is not a Move.")
        check(move, self._offers(seat))
        self._play(seat, move)
        return self._news()

    def default_move(self, seat: int) -> Move:
        """What to play for someone who does not answer."""
        self._require_turn(seat)
        return self._default_move(seat)

    def automatic_move(self, seat: int) -> Move | None:
        """A move to play without asking: one ordered in advance, or plainly the only one."""
        offers = self.offers(seat)
        if len(offers) == 1 and offers[0].public and offers[0].plain:
            return Move(offers[0].key)
        return None

    def set_standing_order(self, seat: int, active: bool) -> None:
        """Give or take back the order that the seat's view shows, in turn or out of it."""
        self._require_seat(seat)
        self._require_unfinished()
        if self._view(seat).standing_order is None:
            raise IllegalMove("There is no move to order in advance now.")
        self._set_standing_order(seat, active)

    def leave(self, seat: int) -> list[Event]:
        """Give up a seat, in turn or out of it."""
        self._require_seat(seat)
        self._require_unfinished()
        self._leave(seat)
        return self._news()

    # Open tables, which have no set players or length.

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

    def copy(self) -> Self:
        # Many times quicker than `deepcopy`, and the bytes never leave this line.
        return type(self)(self.options, pickle.loads(pickle.dumps(self.state)))

    def _tell(self, event: Event) -> None:
        self._events.append(event)

    def _news(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def _require_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise IllegalMove(f"There is no seat {seat!r}: seats are 0 to {self.players - 1}.")

    def _require_unfinished(self) -> None:
        if self.result is not None:
            raise IllegalMove("The match is over.")

    def _require_turn(self, seat: int) -> None:
        self._require_seat(seat)
        self._require_unfinished()
        if seat not in self.waiting_on:
            raise IllegalMove(f"It is not the turn of seat {seat}.")

    def _set_standing_order(self, seat: int, active: bool) -> None:
        raise NotImplementedError("A variant whose views show a standing order must keep it.")

    @classmethod
    @abstractmethod
    def _seat(cls, options: OptionsT, players: int, chance: Chance) -> StateT:
        """The state before any card is dealt."""

    @abstractmethod
    def _begin(self) -> None: ...

    @abstractmethod
    def _view(self, seat: int | None) -> View: ...

    @abstractmethod
    def _offers(self, seat: int) -> tuple[Offer, ...]: ...

    @abstractmethod
    def _play(self, seat: int, move: Move) -> None:
        """Apply a move that has been checked, and go on until someone must decide."""

    @abstractmethod
    def _default_move(self, seat: int) -> Move: ...

    @abstractmethod
    def _leave(self, seat: int) -> None: ...


AnyGame = Game[Any, Any]
