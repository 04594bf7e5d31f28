"""Whether a trick beats the droids of the betting games, on fresh seeds."""

import math
from collections.abc import Iterator
from functools import cached_property, partial
from statistics import fmean
from typing import Any

import sabacc
from benchmarks.betting import trials
from benchmarks.betting.habits import NAMED, Habit, Regular
from benchmarks.betting.response import Knowledge, Response, Seen, Watched
from benchmarks.betting.search import Search
from benchmarks.betting.trials import Mean, Result
from benchmarks.command import Section, arguments, report
from sabacc import View, arena
from sabacc.betting.droid import solution
from sabacc.betting.droid.reading import spot_of
from sabacc.lengths import suited
from training import deals, forecasts
from training.equity import look
from training.games import GAMES, BettingGame

LEVELS = {name: partial(sabacc.droid, name) for name in ("hard", "normal", "easy")}
HOUSE_RULES: list[dict[str, Any]] = [
    {"credits": 20},
    {"credits": 2000},
    {"ante": 0, "small_blind": 1, "big_blind": 2},
    {"max_raises": 0},
    {"ranking": "boxed", "deck": "standard", "sabacc_ante": 2},
    {"gain_fee": 2, "swap_fee": 1, "bet_after_dice": True},
    {"first_call_round": 3, "positive_wins": False, "bomb_percent": 50},
]
FEWEST_HINTS = 100  # in a tenth, for it to be judged


class Bench:
    def __init__(self, game: BettingGame, seed: int, effort: float) -> None:
        self._game, self._seed, self._effort = game, seed, effort

    def habits(self) -> Iterator[Result]:
        for seats, most, hands in (2, 0.5, 8000), (4, 1.5, 2000):
            habit = self._search.best(seats, 0, 500, 24_000 // seats)
            print(f"  {habit}")
            simulated = [
                self._search.result(habit, seats, 0, 10_000, self._seed + 2 + n) for n in range(40)
            ]
            yield Result(f"Best habit, {seats} seats, simulated", Mean.of(simulated), "antes", most)
            table = [self._regular(habit), *[LEVELS["hard"]] * (seats - 1)]
            yield Result(f"Best habit, {seats} seats", self._antes(table, hands), "antes", most)
        table = [self._regular(NAMED["always two pots"], feints=True), LEVELS["hard"]]
        yield Result(
            "Feigns a good hand, and bets two pots", self._antes(table, 2000), "antes", 0.5
        )

    def response(self) -> Iterator[Result]:
        knows, seen = Knowledge(self._game, self._deals), list[Seen]()
        for stage in 0, 1:
            table = [partial(Response, knows, seen, stage), partial(Watched, self._game, seen)]
            name = f"Local best response from round {stage + 1}"
            yield Result(name, self._antes(table, 4000), "antes", 0.5)

    def matches(self) -> Iterator[Result]:
        for rules, matches in ({"hands": 2}, 2000), (self._standard(2), 800):
            habit = self._search.best(2, rules["hands"], 500, 20_000 // rules["hands"])
            print(f"  {habit}")
            won = self._won([self._regular(habit), LEVELS["hard"]], matches, rules)
            yield Result(f"Best habit, matches of {rules['hands']} hands", won, "%", 55)

    def all_in(self) -> Iterator[Result]:
        table = [self._regular(NAMED["always all in"]), *[LEVELS["normal"]] * 3]
        yield Result("Always all in v 3 normal", self._won(table, 1200, {}), "%", 30)

    def tricks(self) -> Iterator[Result]:
        """Each has the hard droid's card play, so it is measured against always calling."""
        for level in "normal", "easy":
            for name, habit in NAMED.items():
                won = self._won([self._regular(habit), LEVELS[level]], 200, {"hands": 4})
                yield Result(f"{name.capitalize()} v {level}, matches of 4 hands", won, "%")

    def house_rules(self) -> Iterator[Result]:
        variant = sabacc.VARIANTS[self._game.variant]
        for seats in 4, variant.seats[-1]:
            gain = self._antes([LEVELS["hard"], *[LEVELS["normal"]] * (seats - 1)], 3200 // seats)
            yield Result(f"hard v {seats - 1} normal", gain, "antes", least=0)
        for rules in HOUSE_RULES:
            if rules.keys() <= variant.options.model_fields.keys():
                won = self._won([LEVELS["hard"], LEVELS["normal"]], 200, rules | {"hands": 4})
                name = " ".join(f"{option}={value}" for option, value in rules.items())
                yield Result(f"hard v normal, {name}", won, "%", least=50)

    def hints(self) -> Iterator[Result]:
        tenths: list[list[forecasts.Outcome]] = [[] for _ in range(10)]
        for outcome in forecasts.outcomes(self._game, self._scaled(4000), self._seed):
            tenths[min(int(outcome.odds.wins * 10), 9)].append(outcome)
        for tenth, found in enumerate(tenths):
            error = fmean(outcome.won - outcome.odds.wins for outcome in found) if found else 0
            by_hand = dict.fromkeys((outcome.hand for outcome in found), 0.0)
            for outcome in found:  # The hints of one hand are not independent.
                by_hand[outcome.hand] += outcome.won - outcome.odds.wins - error
            margin = 196 * math.hypot(*by_hand.values()) / max(len(found), 1)
            name = (
                f"Won, less what {len(found):,} hints of {tenth * 10}% to {tenth * 10 + 10}% said"
            )
            bound = 5 if len(found) >= FEWEST_HINTS else math.inf
            yield Result(name, Mean(100 * error, margin), "points", bound, -bound)

    @cached_property
    def _deals(self) -> deals.Deals:
        played = deals.record(self._game, self._scaled(4000), self._seed, feints=0)
        return deals.tabulate(self._game, played, solution.load(self._game.name).cuts, self._seed)

    @cached_property
    def _search(self) -> Search:
        return Search(self._game, self._deals, self._seed)

    def _regular(self, habit: Habit, feints: bool = False) -> arena.Entrant:
        return partial(Regular, self._game, habit, feints=feints)

    def _standard(self, seats: int) -> dict[str, Any]:
        rules = suited(self._game.variant, self._game.options, "standard", seats)
        return {option: rules[option] for option in ("hands", "rise_every")}

    def _antes(self, table: list[arena.Entrant], hands: int) -> Mean:
        game, hands = self._game, self._scaled(hands)
        equity = self._equity if len(table) == 2 else None
        return trials.antes_a_hand(game.variant, table, hands, self._seed, equity, **game.options)

    def _equity(self, *views: View) -> float:
        mine, theirs = (spot_of(view, self._game.read(view)) for view in views)
        now = min(views[0].round, deals.ROUNDS) - 1
        looks = look(mine.strength, mine.shown), look(theirs.strength, theirs.shown)
        return self._search.equities[now, mine.shifted, *looks]

    def _won(self, table: list[arena.Entrant], matches: int, rules: dict[str, Any]) -> Mean:
        game, matches = self._game, self._scaled(matches)
        return trials.percent_won(game.variant, table, matches, self._seed, **game.options | rules)

    def _scaled(self, count: int) -> int:
        return round(count * self._effort)


PARTS = ("habits", "response", "matches", "all_in", "tricks", "house_rules", "hints")


def sections(games: list[str], parts: list[str], seed: int, effort: float) -> Iterator[Section]:
    for game in games:
        bench = Bench(GAMES[game], seed, effort)
        for part in parts:
            yield f"{part}: {game}", getattr(bench, part)()


def main() -> None:
    args = arguments(__doc__, GAMES, PARTS)
    report(args.seed, sections(args.only, args.parts, args.seed, args.effort))


if __name__ == "__main__":
    main()
