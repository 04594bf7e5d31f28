"""Who sits down, to what, and the public events of their matches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

import sabacc
from sabacc import Event, arena
from sabacc.advice import Level
from sabacc.lengths import suited


@dataclass(frozen=True)
class Rules:
    variant: str
    preset: str | None = None

    @property
    def default(self) -> dict[str, Any]:
        return {"preset": self.preset} if self.preset else {}

    def standard(self, seats: int) -> dict[str, Any]:
        return suited(self.variant, self.default, "standard", seats)


BETTING = {
    "spike": Rules("spike"),
    "galaxys-edge": Rules("spike", "galaxys-edge"),
    "coruscant-shift": Rules("coruscant-shift"),
    "traditional": Rules("traditional"),
}
GAMES = BETTING | {"kessel": Rules("kessel"), "outlaws": Rules("kessel", "outlaws")}


def plain(level: Level) -> arena.Entrant:
    return partial(sabacc.droid, level)


@dataclass(frozen=True)
class Match:
    events: list[Event]  # the public ones
    chances_to_raise: int


def play(
    variant: str, entrants: Sequence[arena.Entrant], options: dict[str, Any], random: Random
) -> Match:
    """With the entrants seated in order."""
    players = [entrant(random.getrandbits(48)) for entrant in entrants]
    game = sabacc.new_game(variant, len(players), seed=random.getrandbits(48), **options)
    events, chances = [], 0
    while game.result is None:
        view = game.view(seat := game.waiting_on[0])
        chances += any(offer.key == "raise" for offer in view.offers)
        events += game.play(seat, players[seat].choose(view))
    return Match([event for event in events if event.to is None], chances)


def shuffled_matches(
    variant: str,
    entrants: Sequence[arena.Entrant],
    options: dict[str, Any],
    matches: int,
    random: Random,
) -> Iterator[Match]:
    for _ in range(matches):
        yield play(variant, random.sample(entrants, len(entrants)), options, random)
