"""All that the rest of the program knows about one way to play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sabacc.advice import Strategy
from sabacc.chance import Chance
from sabacc.game import AnyGame, State
from sabacc.guide import Guide
from sabacc.options import Options
from sabacc.ranking import Score
from sabacc.view import Event


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    goal: str
    options: type[Options]
    state: type[State]
    game: type[AnyGame]
    score: Callable[..., Score]
    strategy: Strategy
    guide: Guide

    @property
    def key(self) -> str:
        return self.game.variant

    @property
    def seats(self) -> range:
        return self.game.seats

    @property
    def presets(self) -> tuple[str, ...]:
        return tuple(self.options.PRESETS)

    def start(
        self, players: int, seed: int | None, options: dict[str, Any]
    ) -> tuple[AnyGame, list[Event]]:
        if type(players) is not int or players not in self.seats:
            seats = f"{self.seats[0]} to {self.seats[-1]}"
            raise ValueError(f"{self.name} seats {seats} players, not {players!r}.")
        return self.game.start(self.options.choose(**options), players, Chance.from_seed(seed))
