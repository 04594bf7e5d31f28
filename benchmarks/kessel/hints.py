"""The chance of winning a round that Hint quotes, against what happens."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import sabacc
from sabacc.kessel.droid import hint
from sabacc.kessel.droid.moves import Moves
from sabacc.kessel.droid.seat import Seat

Features = dict[str, tuple[float, float]]

# Who sits at each table, and its share of the matches: smaller where a match has more hints.
TABLES = {"hard hard": 5, "hard normal": 10, "hard normal hard normal": 2}
_ROTA = [table for table, share in TABLES.items() for _ in range(share)]


class Quote(NamedTuple):
    chance: float
    features: Features
    won: bool
    match: int  # its seed
    table: str


def at_tables(preset: str, seeds: range) -> Iterator[Quote]:
    for seed in seeds:
        yield from _quotes(preset, _ROTA[seed % len(_ROTA)], seed)


def _quotes(preset: str, table: str, seed: int) -> Iterator[Quote]:
    """Those made to the hard droids of one match, who are players that follow every hint."""
    levels = table.split()
    game = sabacc.new_game("kessel", len(levels), seed=seed, preset=preset)
    droids = [sabacc.droid(level, seed * 8 + seat) for seat, level in enumerate(levels)]
    said: list[tuple[int, float, Features]] = []
    while game.result is None:
        seat = game.waiting_on[0]
        view = game.view(seat)
        move = droids[seat].choose(view)
        [offer] = [offer for offer in view.offers if offer.key == move.key]
        if levels[seat] == "hard" and view.phase != "tokens" and not offer.token:
            moves = Moves(Seat(view))
            said.append((seat, hint.chance(moves, move.key), hint.features(moves, move.key)))
        for event in game.play(seat, move):
            if event.kind == "showdown":
                yield from (
                    Quote(p, features, n in event.seats, seed, table) for n, p, features in said
                )
                said = []


class Tenth(NamedTuple):
    said: float
    happened: float
    reach: float  # of the 95% interval


def tenths(found: list[Quote]) -> list[Tenth]:
    bins = defaultdict(list)
    for quote in found:
        bins[min(int(quote.chance * 10), 9)].append(quote)
    return [_tenth(bins[number]) for number in sorted(bins)]


def _tenth(found: list[Quote]) -> Tenth:
    """The quotes of one match are not independent, so each match's error counts as one."""
    said, happened = fmean(q.chance for q in found), fmean(q.won for q in found)
    errors: dict[int, float] = defaultdict(float)
    for quote in found:
        errors[quote.match] += quote.won - happened
    reach = 1.96 * sqrt(sum(error**2 for error in errors.values())) / len(found)
    return Tenth(said, happened, reach)
