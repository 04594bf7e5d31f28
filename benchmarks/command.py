"""The command line and the printing that the droids' benchmarks share."""

import argparse
import secrets
import sys
from collections.abc import Collection, Iterable

from benchmarks.betting.trials import Result
from benchmarks.figure import Figure

Section = tuple[str, Iterable[Result | Figure]]  # a heading, and what goes under it


def arguments(
    about: str, games: Collection[str], parts: Collection[str], usual_parts: Collection[str] = ()
) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--only", choices=games, nargs="+", default=list(games))
    parser.add_argument("--parts", choices=parts, nargs="+", default=list(usual_parts or parts))
    parser.add_argument("--effort", type=float, default=1, help="scales how much is played")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    return parser.parse_args()


def report(seed: int, sections: Iterable[Section]) -> None:
    """Print each result as it comes, and exit with an error if any misses its target."""
    print(f"Seed {seed}, with 95% intervals")
    met = True
    for heading, results in sections:
        print(heading)
        for result in results:
            print(result, flush=True)
            met &= result.met
    if not met:
        sys.exit("A target was missed.")
