"""Whether the droids are lively, and each of the cast is distinct, on fresh seeds."""

import argparse
import secrets
import sys
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import NamedTuple

from benchmarks.betting.trials import Result
from benchmarks.cast import lively, recognition, strength, weaknesses
from benchmarks.cast.tables import BETTING, GAMES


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


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cast", description=__doc__)
    parser.add_argument("--only", choices=GAMES, nargs="+", default=list(GAMES))
    parser.add_argument("--parts", choices=PARTS, nargs="+", default=USUAL_PARTS)
    parser.add_argument("--effort", type=float, default=1, help="scales the matches played")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    args = parser.parse_args()
    print(f"Seed {args.seed}, with 95% intervals")
    met = True
    for name in args.parts:
        measure, games, trials = PARTS[name]
        for game in (game for game in games if game in args.only):
            print(f"{name}: {game}")
            random = Random(f"{args.seed} {name} {game}")
            for result in measure(game, max(round(trials * args.effort), 2), random):
                print(result, flush=True)
                met &= result.met
    if not met:
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
