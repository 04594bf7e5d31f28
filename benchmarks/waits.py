"""Simulated game nights: who is together, how long people wait, and what coming late is worth."""

import math
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from benchmarks.figure import Figure
from bot.features.nights import scoring
from tests.support.simulated_night import SimulatedNight, simulate

FRIENDS, NIGHTS = range(3, 9), 20  # of each game, at each size
CROWDS = {11: 5, 64: 5}  # nights of each game, by how many come
GAMES = ("spike", "kessel")
TOGETHER, LONGEST_IDLE, LONGEST_IN_A_CROWD = 85, 240, 180


async def _nights(people: int, game: str, count: int) -> list[SimulatedNight]:
    with TemporaryDirectory() as folder:
        # A seed decides who comes when, so each size and game has its own.
        first = 1000 * people + 100 * GAMES.index(game)
        return [await simulate(people, game, first + n, Path(folder)) for n in range(count)]


async def measure() -> list[Figure]:
    figures, small = [], []
    for people in FRIENDS:
        for game in GAMES:
            small += (nights := await _nights(people, game, NIGHTS))
            playing = sum(night.spent["playing"] for night in nights)
            share = 100 * playing / sum(night.spent.total() for night in nights)
            name = f"{people} people, {game}: minutes in a match with the others"
            figures.append(Figure(name, share, "%", least=TOGETHER))
    figures += _of_friends(small) + _of_coming_late(small)
    for people, count in CROWDS.items():
        nights = [night for game in GAMES for night in await _nights(people, game, count)]
        figures += _of_a_crowd(people, nights)
    return figures


def _of_friends(nights: list[SimulatedNight]) -> list[Figure]:
    waits = [wait for night in nights for wait in night.waits]
    arrivals = [wait.seconds for wait in waits if wait.after == "arrival"]
    idle = max(wait.seconds for wait in waits if wait.after == "knock-out")
    matches = [ended_early for night in nights for _, ended_early in night.matches]
    worst = min(night.together for night in nights)
    return [
        Figure("3 to 8: most tables at once", max(night.most_tables for night in nights), most=1),
        Figure("3 to 8: minutes at the table with breaks, on the worst night", 100 * worst, "%"),
        Figure("3 to 8: median wait after Sit down", median(arrivals), "s"),
        Figure("3 to 8: longest wait after Sit down", max(arrivals), "s"),
        Figure("3 to 8: those over four minutes", 100 * fmean(s > 240 for s in arrivals), "%"),
        Figure("3 to 8: hands missed while waiting", sum(wait.missed for wait in waits), most=0),
        Figure("3 to 8: longest idle after a knock-out", idle, "s", most=LONGEST_IDLE),
        Figure("3 to 8: matches that ended early for somebody", 100 * fmean(matches), "%"),
    ]


def _of_coming_late(nights: list[SimulatedNight]) -> list[Figure]:
    """Of those who play to the end or say that they are going, since the rest lose on time."""
    late, punctual = [], []
    for night in nights:
        for placing in scoring.standings(night.session.gathering).values():
            if placing.user_id not in night.gone:
                (late if placing.user_id in night.late else punctual).append(placing.score or 0)
    figures = []
    for name, scores in ("latecomers", late), ("the punctual", punctual):
        figures += [
            Figure(f"Night points of {name}: guests", len(scores)),
            Figure(f"Night points of {name}: mean", fmean(scores)),
            Figure(f"Night points of {name}: standard error", stdev(scores) / len(scores) ** 0.5),
        ]
    return figures


def _of_a_crowd(people: int, nights: list[SimulatedNight]) -> list[Figure]:
    waits = [wait.seconds for night in nights for wait in night.waits]
    meetings = sum(night.pairs.total() for night in nights)
    new = 100 * sum(len(night.pairs) for night in nights) / meetings
    most = LONGEST_IN_A_CROWD if people == max(CROWDS) else math.inf
    return [
        Figure(f"{people} people: seats dealt", len(waits)),
        Figure(f"{people} people: median wait", median(waits), "s"),
        Figure(f"{people} people: longest wait", max(waits), "s", most=most),
        Figure(f"{people} people: waits over three minutes", sum(s > 180 for s in waits)),
        Figure(f"{people} people: rivals not met before that night", new, "%"),
    ]
