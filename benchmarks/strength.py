"""How strong the droids are, and how long the hard one thinks.

python -m benchmarks.strength [--games N] [--only TEXT]
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from multiprocessing import Pool
from random import Random
from typing import Any

import sabacc
from benchmarks.figure import Figure, percentile
from sabacc import Move, View, arena
from sabacc.advice import any_answer
from sabacc.kessel import hands
from sabacc.kessel.droid.seat import Seat
from sabacc.kessel.kits import IMPOSTER, SYLOP

LONGEST_THOUGHT = 20  # ms, at the 99th percentile


class Textbook:
    """Kessel by the usual advice, with no tokens."""

    def __init__(self, seed: int) -> None:
        pass

    def choose(self, view: View) -> Move:
        seat = Seat(view)
        hand = seat.hand
        if seat.view.phase != "draw":
            choices = seat.choices()
            return Move(min(choices, key=lambda key: self._rank(choices[key])))
        plain = IMPOSTER not in hand
        if SYLOP in hand or (plain and hand[0] == hand[1]) or "draw:0" not in seat.offers:
            return Move("stand")
        for side in (0, 1):
            taken = seat.taking(side)
            if SYLOP in taken or taken[0] == taken[1] != IMPOSTER:
                return Move(f"take:{side}")
        if plain and abs(hand[0] - hand[1]) == 1:
            return Move("stand")
        return Move(f"draw:{int(hand[1] > hand[0])}")

    @staticmethod
    def _rank(hand: tuple[int, ...]) -> tuple[float, ...]:
        if IMPOSTER not in hand:
            return hands.score(hand, hands.Effects()).key
        # The better of two dice is 1.1 away from a card, on average.
        return (hands.PAIR, 2.5) if SYLOP in hand else (hands.NO_PAIR, 1.1)


class CarelessWithTokens:
    """The hard droid, with the same tokens, playing one at random on a third of its turns."""

    def __init__(self, seed: int) -> None:
        self._hard, self._random = sabacc.droid("hard", seed), Random(seed)

    def choose(self, view: View) -> Move:
        tokens = [offer for offer in view.offers if offer.token]
        if tokens and self._random.random() < 1 / 3:
            return any_answer(self._random.choice(tokens), self._random)
        rest = tuple(offer for offer in view.offers if offer not in tokens)
        return self._hard.choose(replace(view, offers=rest))


class Timed:
    def __init__(self, times: list[float], seed: int) -> None:
        self._times, self._hard = times, sabacc.droid("hard", seed)

    def choose(self, view: View) -> Move:
        start = time.thread_time()
        move = self._hard.choose(view)
        self._times.append(time.thread_time() - start)
        return move


@dataclass
class Bout:
    variant: str
    name: str
    entrants: list[arena.Entrant]
    options: dict[str, Any] = field(default_factory=dict)
    measure: str = "wins"

    def __str__(self) -> str:
        return f"{self.variant} {self.options.get('preset', '')}: {self.name}"


def bouts() -> Iterator[Bout]:
    level = {name: partial(sabacc.droid, name) for name in ("hard", "normal", "easy", "random")}
    for key, variant in sabacc.VARIANTS.items():
        for preset in variant.presets or [None]:
            options = {"preset": preset} if preset else {}
            for better, worse in pairwise(level):
                yield Bout(key, f"{better} v {worse}", [level[better], level[worse]], options)
            yield Bout(key, "thinking time", [], options, "time")
    outlaws = {"preset": "outlaws"}
    textbooks: list[arena.Entrant] = [level["hard"], Textbook, Textbook, Textbook]
    yield Bout("kessel", "hard v 3 textbook", textbooks, outlaws | {"tokens": "off"})
    for options in (outlaws, {"preset": "tabletop"}):
        yield Bout("kessel", "hard v random tokens", [level["hard"], CarelessWithTokens], options)


def run(games: int, bout: Bout) -> str:
    if bout.measure == "time":
        times: list[float] = []
        for seats in (2, 4, sabacc.VARIANTS[bout.variant].seats[-1]):
            table = [partial(Timed, times)] * seats
            list(
                arena.matches(
                    bout.variant, table, range(max(games // 100 // seats, 1)), **bout.options
                )
            )
        slow = percentile(times, 99) * 1000
        return str(Figure(f"{bout}, p99 of {len(times):,}", slow, "ms", LONGEST_THOUGHT)).strip()
    played = arena.matches(bout.variant, bout.entrants, range(games), **bout.options)
    wins = sum(arena.win_share(game, seats[0]) for game, seats in played)
    return f"{bout}: {arena.Rate(wins, games)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--only", default="", help="run the bouts whose names hold this text")
    parser.add_argument("--jobs", type=int, help="(default: one for each core)")
    args = parser.parse_args()
    chosen = [bout for bout in bouts() if args.only in str(bout)]
    # A new process for each, so that no bout is timed on caches that another has warmed.
    with Pool(args.jobs, maxtasksperchild=1) as pool:
        for line in pool.imap(partial(run, args.games), chosen):
            print(line, flush=True)


if __name__ == "__main__":
    main()
