"""The habit that each reputation invites, and what it gains over the plain droid of that level."""

from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.betting import trials
from benchmarks.betting.habits import NEVER, Habit, Regular
from benchmarks.betting.trials import Mean, Result
from benchmarks.cast.tables import plain
from sabacc.cast import CAST
from training.games import GAMES

_habit = partial(Habit, wary_of=3)  # These take no notice of how a rival's cards look.
COUNTERS = {
    "wimble": ("bet the least on anything", _habit(bets_from=0, size=0.0, calls_from=9)),
    "dibbet": (
        "bet the pot on good hands, and never bluff",
        _habit(from_stage=1, bets_from=8, calls_from=4, calls_big_from=8),
    ),
    "zindle": ("call it down", _habit()),
    "brazzo": ("check, and raise its bets", _habit(raises_from=0)),
    "ossel": (
        "bet late on anything, and fold to its bets",
        _habit(from_stage=2, bets_from=0, size=0.5, calls_from=NEVER, calls_big_from=NEVER),
    ),
    "tuckett": (
        "bluff the pot in the last round",
        _habit(from_stage=2, bluffs_below=5, calls_from=5, calls_big_from=5),
    ),
    "korrow": (
        "wait for a strong hand, and bet two pots",
        _habit(from_stage=1, bets_from=9, size=2.0, calls_from=9, calls_big_from=11),
    ),
}


def gain(key: str, game: str, hands: int, seed: int) -> Mean:
    """In antes a hand. Both droids get the same cards, so the difference is taken deal by deal."""
    persona, rules = CAST[key], GAMES[game]
    regular = partial(Regular, rules, COUNTERS[key][1], cards=persona.level)
    styled, unstyled = (
        trials.antes_by_deal(rules.variant, [regular, droid], hands, seed, **rules.options)
        for droid in (persona.droid, plain(persona.level))
    )
    return Mean.of([a - b for a, b in zip(styled, unstyled, strict=True)])


def weaknesses(game: str, hands: int, random: Random) -> Iterator[Result]:
    for key, (name, _) in COUNTERS.items():
        more = gain(key, game, hands, random.getrandbits(32))
        yield Result(f"{CAST[key].name}: {name}", more, "antes more", least=round(more.margin, 2))
