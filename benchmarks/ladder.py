"""How often each step of the ladder is passed, with a droid in the player's seat, and how soon."""

import argparse
import secrets
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random
from statistics import median

import sabacc
from benchmarks.figure import Figure
from benchmarks.lengths import DECISION_SECONDS, SHOWDOWN_SECONDS
from bot.features.ladder.steps import STEPS, Step
from bot.settings import Settings
from bot.tables.table import PLAYER
from sabacc.arena import Rate

DROID_SECONDS = Settings.model_fields["droid_pause"].default
# The idle player makes the move of a timeout: a head start must not be enough by itself.
LEVELS = {"beginner": "normal", "strong": "hard", "idle": None}


@dataclass(frozen=True, slots=True)
class Attempt:
    passed: bool
    decisions: int
    minutes: float


def attempt(step: Step, level: str | None, chance: Random) -> Attempt:
    """As at a table in a DM, which ends once its player is out."""
    rules = step.rules
    game, _ = rules.kind.start(1 + len(step.rivals), chance.getrandbits(64), rules.chosen)
    if step.head_start:
        game.give_head_start(PLAYER, step.head_start)
    player = sabacc.droid(level, chance.getrandbits(64)) if level else None
    droids = [player, *(rival.droid(chance.getrandbits(64)) for rival in step.rivals)]
    decisions, seconds = 0, 0.0
    while game.result is None:
        seat = game.waiting_on[0]
        if (move := game.automatic_move(seat)) is None:
            droid = droids[seat]
            move = droid.choose(game.view(seat)) if droid else game.default_move(seat)
            decisions += seat == PLAYER
            seconds += DECISION_SECONDS if seat == PLAYER else DROID_SECONDS
        if any(event.ends_hand for event in game.play(seat, move)):
            seconds += SHOWDOWN_SECONDS
            if game.result is None and not game.view().seats[PLAYER].in_match:
                game.conclude()
    return Attempt(game.result.places[PLAYER] == 1, decisions, seconds / 60)


@dataclass(frozen=True, slots=True)
class Measured:
    percent: dict[str, float]  # passed, by kind of player
    minutes: float


def measure(step: Step, players: list[str], matches: int, seed: int) -> Measured:
    """It prints them too. The length is the median for the first of `players`."""
    attempts = {}
    for player in players:
        chance = Random(f"{seed} {step.key} {player}")
        attempts[player] = [attempt(step, LEVELS[player], chance) for _ in range(matches)]
    rates = {name: Rate(sum(a.passed for a in made), matches) for name, made in attempts.items()}
    minutes = median(a.minutes for a in attempts[players[0]])
    decisions = median(a.decisions for a in attempts[players[0]])
    print(
        f"{step.number} {step.key:8} head start {step.head_start:3}",
        *(f"{name} {rate}" for name, rate in rates.items()),
        f"{minutes:.1f} min, {decisions:.0f} decisions",
        sep=" | ",
        flush=True,
    )
    return Measured({name: 100 * rate.wins / matches for name, rate in rates.items()}, minutes)


def figures(steps: list[Measured]) -> Iterator[Figure]:
    beginner = [step.percent["beginner"] for step in steps]
    drops = [easier - harder for easier, harder in pairwise(beginner)]
    idle_lead = max(step.percent["idle"] - step.percent["beginner"] for step in steps)
    yield Figure("The beginner passes the first step", beginner[0], "%", 85, 78)
    yield Figure("The strong player passes the last", steps[-1].percent["strong"], "%", 38, 28)
    # Two rates that are really the same can differ by 4 points in 1,000 matches.
    yield Figure("Least drop in the beginner's rate, step to step", min(drops), "pts", least=-4)
    yield Figure("Greatest drop", max(drops), "pts", most=18)
    yield Figure("The idle player's best against the beginner", idle_lead, "pts", most=0)
    yield Figure("Shortest step", min(step.minutes for step in steps), "min", least=3.5)
    yield Figure("Longest step", max(step.minutes for step in steps), "min", most=6.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=STEPS, nargs="+", default=list(STEPS))
    parser.add_argument("--players", choices=LEVELS, nargs="+", default=list(LEVELS))
    parser.add_argument("--head-starts", type=int, nargs="+", help="in place of a step's own")
    parser.add_argument("--matches", type=int, default=1000, help="for each rate")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    args = parser.parse_args()
    print(f"Seed {args.seed}, {args.matches} matches for each rate, with 95% intervals")
    measured = [
        measure(replace(STEPS[key], head_start=start), args.players, args.matches, args.seed)
        for key in args.only
        for start in args.head_starts or [STEPS[key].head_start]
    ]
    if (args.only, args.players, args.head_starts) == (list(STEPS), list(LEVELS), None):
        print(*(found := list(figures(measured))), sep="\n")
        if not all(figure.met for figure in found):
            sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
