"""How good a player is, from who they finish ahead of."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# It compares every pair. With ties, openskill's Plackett-Luce can rate third above first.
_MODEL = BradleyTerryFull()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """A cautious guess, so that one lucky match tops no board. It starts at 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


def after_match(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    # The model adds up a duel with each rival, so one win at a full table would top the board.
    share = 1 / (len(skills) - 1)
    return [
        Skill(
            old.mu + share * (new.mu - old.mu),
            sqrt(old.sigma**2 + share * (new.sigma**2 - old.sigma**2)),
        )
        for old, [new] in zip(skills, rated, strict=True)
    ]
