"""Trials on the real rules. Each deal is played once from every seat, which cancels much luck."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev
from typing import Any, Self

import sabacc
from sabacc import View, arena
from sabacc.betting.droid.reading import ante
from sabacc.game import AnyGame


@dataclass(frozen=True)
class Mean:
    value: float
    margin: float  # of the 95% interval

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        return cls(fmean(samples), 1.96 * stdev(samples) / len(samples) ** 0.5)

    @classmethod
    def ratio(cls, samples: Sequence[tuple[float, float]]) -> Self:
        """Of two totals, where only whole samples are independent: the hands of a match are not."""
        value = sum(part for part, _ in samples) / (total := sum(whole for _, whole in samples))
        return cls(value, 1.96 * math.hypot(*(p - value * w for p, w in samples)) / total)


@dataclass(frozen=True)
class Result:
    name: str
    mean: Mean
    unit: str
    most: float = math.inf
    least: float = -math.inf

    @property
    def met(self) -> bool:
        return self.least <= self.mean.value <= self.most

    def __str__(self) -> str:
        line = f"  {self.name:64} {self.mean.value:7.2f} ± {self.mean.margin:.2f} {self.unit}"
        bounds = ("most", self.most), ("least", self.least)
        target = "".join(f", at {word} {bound:g}" for word, bound in bounds if math.isfinite(bound))
        return f"{line}{target}: {'met' if self.met else 'MISSED'}" if target else line


def antes_a_hand(*trial: Any, **options: Any) -> Mean:
    """The mean of `antes_by_deal`."""
    return Mean.of(antes_by_deal(*trial, **options))


def antes_by_deal(
    variant: str,
    entrants: Sequence[arena.Entrant],
    hands: int,
    seed: int,
    equity: Callable[[View, View], float] | None = None,
    **options: Any,
) -> list[float]:
    """What the first entrant gains in the first hand of an open table, where only credits count.

    With `equity`, two players who are all in share the pot by their chances, to save on luck.
    """

    def gain(game: AnyGame, players: dict[int, arena.Player], seat: int) -> float:
        unit, asked = ante(game.view()), {}
        while game.waiting_on and (view := game.view(game.waiting_on[0])).deal == 1:
            move, asked[view.seat] = players[view.seat].choose(view), view
            if equity and move.key == "call" and view.offers[0].all_in:
                staked = view.seats[view.seat].staked + view.offers[0].cost
                return (2 * equity(asked[seat], asked[1 - seat]) - 1) * staked / unit
            game.play(view.seat, players[view.seat].choose(view))
        view = game.view()
        me = view.seats[seat]
        return (me.stack + me.staked + view.sabacc_pot / game.players - me.bought) / unit

    deals = _deals(variant, entrants, hands, seed, options | {"open_table": True})
    return [fmean(gain(*table) for table in deal) for deal in deals]


def percent_won(
    variant: str, entrants: Sequence[arena.Entrant], matches: int, seed: int, **options: Any
) -> Mean:
    """The first entrant's share of whole matches."""

    def share(game: AnyGame, players: dict[int, arena.Player], seat: int) -> float:
        while game.result is None:
            turn = game.waiting_on[0]
            game.play(turn, players[turn].choose(game.view(turn)))
        return 100 * arena.win_share(game, seat)

    deals = _deals(variant, entrants, matches, seed, options)
    return Mean.of([fmean(share(*table) for table in deal) for deal in deals])


_Table = tuple[AnyGame, dict[int, arena.Player], int]  # with the first entrant's seat


def _deals(
    variant: str, entrants: Sequence[arena.Entrant], games: int, seed: int, options: dict[str, Any]
) -> Iterator[Iterator[_Table]]:
    random, size = Random(seed), len(entrants)

    def rotations(cards: int) -> Iterator[_Table]:
        for first in range(size):
            seats = [(first + n) % size for n in range(size)]
            # A seat has the same luck in each, so like players make like choices.
            players = {s: entrants[n](cards + s + 1) for n, s in enumerate(seats)}
            yield sabacc.new_game(variant, size, seed=cards, **options), players, first

    return (rotations(random.getrandbits(48)) for _ in range(max(games // size, 2)))
