"""All that the rest of the program knows about one way to play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sabacc.advice import Strategy
from sabacc.chance import Chance
from sabacc.events import Event
from sabacc.game import AnyGame
from sabacc.guide import Page
from sabacc.lesson import Lesson
from sabacc.notation import Notation
from sabacc.options import Options
from sabacc.ranking import Score
from sabacc.sentences import ENGLISH, Sentence, Text
from sabacc.wording import Wording


@dataclass(frozen=True, slots=True)
class Variant:
    title: Sentence
    goal: Text
    options: type[Options]
    game: type[AnyGame]
    score: Callable[..., Score]
    strategy: Strategy
    guide: Callable[[Any], list[Page]]  # The first page is a summary that fits one screen.
    notation: Notation
    lesson: Lesson | None = None
    # What it is like, for a menu of games: a line for each preset, or one if it has none.
    pitches: tuple[Sentence, ...] = ()

    @property
    def name(self) -> str:
        return ENGLISH.word(self.title)

    @property
    def key(self) -> str:
        return self.game.variant

    @property
    def wording(self) -> Wording:
        return self.game.wording

    @property
    def seats(self) -> range:
        return self.game.seats

    @property
    def presets(self) -> tuple[str, ...]:
        return tuple(self.options.PRESETS)

    def start(
        self, players: int, seed: int | None, options: dict[str, Any], purses: Sequence[int] = ()
    ) -> tuple[AnyGame, list[Event]]:
        self._require_seats(players)
        chosen = self.options.choose(**options)
        if purses:
            _require_purses(chosen, players, purses)
        return self.game.start(chosen, players, Chance.from_seed(seed), purses)

    def start_duplicate(
        self, players: int, key: str, options: dict[str, Any]
    ) -> tuple[AnyGame, list[Event]]:
        """Matches with the same key get the same deals and dice, however they are played."""
        self._require_seats(players)
        if not self.game.can_duplicate:
            raise ValueError(f"{self.name} has no duplicate matches.")
        return self.game.start(self.options.choose(**options), players, Chance(key), duplicate=True)

    def _require_seats(self, players: int) -> None:
        if type(players) is not int or players not in self.seats:
            seats = f"{self.seats[0]} to {self.seats[-1]}"
            raise ValueError(f"{self.name} seats {seats} players, not {players!r}.")


def _require_purses(options: Options, players: int, purses: Sequence[int]) -> None:
    allowed = options.purses
    if allowed is None:
        raise ValueError("With the betting off, there are no purses.")
    if len(purses) != players or not all(allowed.least <= p <= allowed.most for p in purses):
        raise ValueError(f"Give {players} purses, each from {allowed.least} to {allowed.most}.")
