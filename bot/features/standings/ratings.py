"""How good a player is, from who they finish ahead of."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

# It compares every pair. With ties, openskill's Plackett-Luce can rate third above first.
_MODEL = BradleyTerryFull()
START = 1000
POINTS_PER_MU = 20  # Stored ratings are on this scale, so a change takes a migration.


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(START + POINTS_PER_MU * (self.mu - _MODEL.mu))

    def rated_at(self, rating: int) -> "Skill":
        return Skill(_MODEL.mu + (rating - START) / POINTS_PER_MU, self.sigma)


def after_match(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    rows = zip(skills, _by_the_model(skills, places), places, strict=True)
    return [
        _as_placed(old, new, first=place == min(places), last=place == max(places))
        for old, new, place in rows
    ]


def _by_the_model(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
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


def _as_placed(old: Skill, new: Skill, *, first: bool, last: bool) -> Skill:
    """The model may give a sure winner nothing, or charge one who ties with a weaker player."""
    if first and last:
        return Skill(old.mu, new.sigma)
    if first and new.rating <= old.rating:
        return new.rated_at(old.rating + 1)
    if last and new.rating >= old.rating:
        return new.rated_at(old.rating - 1)
    return new
