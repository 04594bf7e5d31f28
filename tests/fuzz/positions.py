"""Positions from random play of every game: one for each set of moves that comes up."""

from sabacc import VARIANTS, new_game
from sabacc.chance import Chance
from tests.sabacc.random_play import random_move

NAMES = ("Han", "Lando", "Sur Han")


def positions(kind, **options):
    """Games with the seat to move. `kind(view)` is the same for those that are alike."""
    found = {}
    for key, variant in VARIANTS.items():
        allowed = {k: v for k, v in options.items() if k in variant.options.model_fields}
        for preset in variant.presets or [None]:
            game = new_game(key, len(NAMES), seed=1, preset=preset, **allowed)
            luck = Chance.from_seed(1)
            for _ in range(150):
                if not game.waiting_on:
                    break
                seat = game.waiting_on[0]
                if (alike := kind(game.view(seat))) and alike not in found:
                    found[alike] = game.copy(), seat
                game.play(seat, random_move(game.offers(seat), luck))
    return list(found.values())
