"""Decisions a second in random four-player play, against pokerkit's no-limit hold'em."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

import sabacc
from benchmarks.figure import Figure

PLAYERS = 4
ROUNDS, SECONDS = 10, 0.3  # They take turns, so that the machine's other work weighs on all.


def our_match(variant: str, random: Random) -> int:
    game = sabacc.new_game(variant, PLAYERS, seed=random.getrandbits(32))
    droid, decisions = sabacc.droid("random", random.getrandbits(32)), 0
    while game.result is None:
        seat = game.waiting_on[0]
        game.play(seat, droid.choose(game.view(seat)))
        decisions += 1
    return decisions


def holdem() -> Callable[[Random], int]:
    from pokerkit import Automation, NoLimitTexasHoldem  # Only this row needs the bench extra.

    deal = NoLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2)

    def hand(random: Random) -> int:
        state, decisions = deal(100, PLAYERS), 0
        while state.status:
            moves = [state.check_or_call]
            if state.can_fold():
                moves.append(state.fold)
            if state.can_complete_bet_or_raise_to():
                moves.append(state.complete_bet_or_raise_to)  # by the least
            random.choice(moves)()
            decisions += 1
        return decisions

    return hand


async def measure() -> list[Figure]:
    games = {"pokerkit": holdem()} | {key: partial(our_match, key) for key in sabacc.VARIANTS}
    random, decisions, seconds = Random(0), Counter(), Counter()
    for _ in range(ROUNDS):
        for name, play in games.items():
            started = time.process_time()
            while (spent := time.process_time() - started) < SECONDS:
                decisions[name] += play(random)
            seconds[name] += spent
    rates = {name: decisions[name] / seconds[name] for name in games}
    theirs = rates.pop("pokerkit")
    figures = [Figure("pokerkit: decisions a second", theirs)]
    for name, rate in rates.items():
        figures.append(Figure(f"{name}: decisions a second", rate))
        figures.append(Figure(f"{name}: over pokerkit's", rate / theirs, "times", least=4))
    return figures
