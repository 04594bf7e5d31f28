"""Whether the droids are lively, and each of the cast is distinct, on fresh seeds."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import NamedTuple

from benchmarks.betting.trials import Result
from benchmarks.cast import lively, recognition, strength, weaknesses
from benchmarks.cast.tables import BETTING, GAMES
from benchmarks.command import Section, arguments, report


class Part(NamedTuple):
    measure: Callable[[str, int, Random], Iterator[Result]]
    games: Iterable[str]
    trials: int  # at an effort of 1


PARTS = {
    "standard": Part(lively.standard, BETTING, 300),
    "default-stakes": Part(lively.default_stakes, BETTING, 200),
    "recognition": Part(recognition.recognised, GAMES, 5),
    "weaknesses": Part(weaknesses.weaknesses, ["spike"], 3000),
    "levels": Part(strength.levels, GAMES, 400),
    "habits": Part(strength.habits, GAMES, 600),
    "showdowns": Part(lively.showdowns, BETTING, 150),
}
USUAL_PARTS = list(PARTS)[:4]


def sections(only: list[str], parts: list[str], seed: int, effort: float) -> Iterator[Section]:
    for part in parts:
        measure, games, trials = PARTS[part]
        for game in (game for game in games if game in only):
            random = Random(f"{seed} {part} {game}")
            yield f"{part}: {game}", measure(game, max(round(trials * effort), 2), random)


def main() -> None:
    args = arguments(__doc__, GAMES, PARTS, USUAL_PARTS)
    report(args.seed, sections(args.only, args.parts, args.seed, args.effort))


if __name__ == "__main__":
    main()
