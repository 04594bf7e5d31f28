"""Droids against each other, with the seats rotated."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Any, Protocol

from sabacc.game import AnyGame
from sabacc.moves import Move
from sabacc.variants import new_game
from sabacc.view import View

_Z = 1.96  # 95%


class Player(Protocol):
    def choose(self, view: View) -> Move: ...


Entrant = Callable[[int], Player]  # from a seed


def matches(
    variant: str, entrants: Sequence[Entrant], seeds: range, **options: Any
) -> Iterator[tuple[AnyGame, list[int]]]:
    """Each finished game, with the seat that each entrant had in it."""
    size = len(entrants)
    for seed in seeds:
        seats = [(entrant + seed) % size for entrant in range(size)]
        players = {s: entrants[n](seed * size + n) for n, s in enumerate(seats)}
        game = new_game(variant, size, seed=seed, **options)
        while game.result is None:
            seat = game.waiting_on[0]
            game.play(seat, players[seat].choose(game.view(seat)))
        yield game, seats


def win_share(game: AnyGame, seat: int) -> float:
    """Those who share first place share the win."""
    assert game.result is not None
    places = game.result.places
    return (places[seat] == 1) / places.count(1)


@dataclass(frozen=True, slots=True)
class Rate:
    wins: float
    games: int

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which is accurate even near 0 and 1."""
        rate, pull = self.wins / self.games, _Z**2 / self.games
        reach = sqrt(pull * (rate * (1 - rate) + pull / 4))
        return max(rate + pull / 2 - reach, 0) / (1 + pull), (rate + pull / 2 + reach) / (1 + pull)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.wins / self.games:.1%} ({low:.1%} to {high:.1%})"
