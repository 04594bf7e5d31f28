"""Whether each persona is of its level's strength, in matches of two."""

from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.betting import trials
from benchmarks.betting.habits import NAMED, Regular
from benchmarks.betting.trials import Mean, Result
from benchmarks.cast.tables import BETTING, GAMES, plain
from benchmarks.cast.weaknesses import COUNTERS
from benchmarks.kessel import habits as kessel
from sabacc import arena
from sabacc.cast import CAST, of_level
from training import games


def levels(game: str, matches: int, random: Random) -> Iterator[Result]:
    """Each persona against the plain droids of the levels next to its own."""
    for better, worse in ("hard", "normal"), ("normal", "easy"):
        for persona in of_level(better):
            won = _won(game, [persona.droid, plain(worse)], matches, random)
            yield Result(f"{persona.name} v {worse}", won, "%", least=50)
        for persona in of_level(worse):
            won = _won(game, [plain(better), persona.droid], matches, random)
            yield Result(f"{better} v {persona.name}", won, "%", least=50)


def habits(game: str, matches: int, random: Random) -> Iterator[Result]:
    """The best of a short trial plays again on fresh seeds. Quoin has benchmarks of its own."""
    regulars, korrow = _regulars(game), CAST["korrow"].droid
    tried = {n: _won(game, [r, korrow], matches // 4, random).value for n, r in regulars.items()}
    best = max(tried, key=tried.__getitem__)
    won = _won(game, [regulars[best], korrow], matches, random)
    yield Result(f"Best habit v Korrow: {best}", won, "%", most=55)


def _regulars(game: str) -> dict[str, arena.Entrant]:
    if game not in BETTING:
        stances = filter(None, kessel.STANCES)
        return {name: partial(kessel.Regular, kessel.Habit(name), "hard") for name in stances}
    named = NAMED | dict([COUNTERS["korrow"]])
    return {name: partial(Regular, games.GAMES[game], habit) for name, habit in named.items()}


def _won(game: str, table: list[arena.Entrant], matches: int, random: Random) -> Mean:
    rules = GAMES[game]
    options = rules.default | ({"hands": 4} if game in BETTING else {})
    return trials.percent_won(rules.variant, table, matches, random.getrandbits(32), **options)
