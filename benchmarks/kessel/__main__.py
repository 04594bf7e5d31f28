"""Measure the Kessel droids. docs/droids.md gives the method."""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean

import sabacc
from benchmarks.betting.trials import Mean, Result
from benchmarks.command import Section, arguments, report
from benchmarks.figure import Figure, percentile
from benchmarks.kessel import hints
from benchmarks.kessel.habits import PICKS, STANCES, TIMINGS, Habit, Regular
from benchmarks.strength import LONGEST_THOUGHT
from sabacc import arena

PRESETS = sabacc.VARIANTS["kessel"].presets
# Each game's variant and preset.
GAMES: dict[str, tuple[str, str | None]] = {preset: ("kessel", preset) for preset in PRESETS}
GAMES |= {variant: (variant, None) for variant in ("kessel-d6", "kessel-d8")}
MATCHES = 1200  # for each win rate, at an effort of 1
SCREENING = 5  # A habit is first tried on this fraction of the matches.


class Trial:
    """Hands out seeds, none of them twice."""

    def __init__(self, matches: int, seed: int) -> None:
        self.matches, self._next = matches, seed

    def seeds(self, fewer: int = 1) -> range:
        seeds = range(self._next, self._next + max(self.matches // fewer, 2))
        self._next = seeds.stop
        return seeds


def _won(game: str, entrants: Sequence[arena.Entrant], seeds: range) -> Mean:
    variant, preset = GAMES[game]
    played = arena.matches(variant, entrants, seeds, preset=preset)
    return Mean.of([100 * arena.win_share(match, seats[0]) for match, seats in played])


def _habit_won(preset: str, level: str, seeds: range, habit: Habit) -> Mean:
    return _won(preset, [partial(Regular, habit, level), partial(sabacc.droid, level)], seeds)


def _best_habits(trial: Trial, preset: str, level: str) -> list[Habit]:
    """The best way to choose tokens, to time them and to stand, and then all of those together."""
    screen = partial(_habit_won, preset, level, trial.seeds(SCREENING))

    def best(tried: Iterable[Habit]) -> Habit:
        return max(tried, key=lambda habit: screen(habit).value)

    stance = best(Habit(stance=name) for name in STANCES if name)
    timing = best(Habit(timing=name) for name in TIMINGS if name)
    if preset != "outlaws":
        return [stance, timing, Habit(stance.stance, timing.timing)]
    picks = best(Habit(picks=keys) for keys in PICKS)
    return [stance, timing, picks, Habit(stance.stance, timing.timing, picks.picks)]


def habits(trial: Trial, preset: str) -> Iterator[Result]:
    for level, most in ("hard", 55), ("normal", math.inf), ("easy", math.inf):
        for habit in _best_habits(trial, preset, level):
            won = _habit_won(preset, level, trial.seeds(), habit)
            yield Result(f"Against {level}: {habit}", won, "%", most)


def levels(trial: Trial, game: str) -> Iterator[Result]:
    for pair in pairwise(("hard", "normal", "easy", "random")):
        entrants = [partial(sabacc.droid, level) for level in pair]
        yield Result(" v ".join(pair), _won(game, entrants, trial.seeds()), "%", least=50)


def rounds(trial: Trial, preset: str) -> Iterator[Result | Figure]:
    table = [partial(sabacc.droid, "hard")] * 4
    played = [game for game, _ in arena.matches("kessel", table, trial.seeds(8), preset=preset)]
    lasted = Mean.of([game.state.round for game in played])
    early = fmean(player.out_in == 1 for game in played for player in game.state.players)
    yield Result("Four hard droids last", lasted, "rounds", least=3)
    yield Figure("Out in round 1", 100 * early, "%")


def hint(trial: Trial, preset: str) -> Iterator[Result]:
    quotes = list(hints.at_tables(preset, trial.seeds()))
    for table in ("", *hints.TABLES):
        bound = math.inf if table else 5
        for tenth in hints.tenths([quote for quote in quotes if table in ("", quote.table)]):
            name = f"{table or 'All tables'}: won, less the {tenth.said:.0%} said"
            error = Mean(100 * (tenth.happened - tenth.said), 100 * tenth.reach)
            yield Result(name, error, "points", bound, -bound)


def thinking(trial: Trial, game: str) -> Iterator[Figure]:
    for seats in (2, 4, 8):
        seeds = trial.seeds(10 * seats**2)
        times = [t for seed in seeds for t in _times(*GAMES[game], seats, seed)]
        slow = percentile(times, 99) * 1000
        yield Figure(f"{seats} seats, p99 of {len(times):,}", slow, "ms", LONGEST_THOUGHT)


def _times(variant: str, preset: str | None, seats: int, seed: int) -> Iterator[float]:
    game, droid = sabacc.new_game(variant, seats, seed=seed, preset=preset), sabacc.droid("hard")
    while game.result is None:
        view = game.view(seat := game.waiting_on[0])
        started = time.thread_time()
        move = droid.choose(view)
        yield time.thread_time() - started
        game.play(seat, move)


# Each with the games that it plays. Thinking comes first, while the caches are empty.
PARTS: dict[str, tuple[Callable[[Trial, str], Iterator[Result | Figure]], Iterable[str]]] = {
    "thinking": (thinking, GAMES),
    "levels": (levels, GAMES),
    "rounds": (rounds, ["outlaws"]),
    "hint": (hint, PRESETS),
    "habits": (habits, PRESETS),
}


def sections(only: list[str], parts: list[str], trial: Trial) -> Iterator[Section]:
    for part in parts:
        measure, games = PARTS[part]
        yield from ((f"{part}: {game}", measure(trial, game)) for game in games if game in only)


def main() -> None:
    args = arguments(__doc__, GAMES, PARTS)
    trial = Trial(round(MATCHES * args.effort), args.seed)
    report(args.seed, sections(args.only, args.parts, trial))


if __name__ == "__main__":
    main()
