"""The chance of winning a match, from the chips and tokens that are left between rounds."""

from functools import lru_cache
from math import exp, sqrt

_STEEPNESS = 1.4  # of the logistic curve, if each round's loser pays two or three chips


@lru_cache(maxsize=8192)
def outlasting(mine: float, theirs: float, rounds_left: int | None) -> float:
    """The chance of beating one rival. Both stocks are net of the other's token threat."""
    lead = _STEEPNESS * (_diminished(mine) - _diminished(theirs))
    if rounds_left:
        lead = max(lead, (mine - theirs) * 0.7 / sqrt(rounds_left), key=abs)
    return 1 / (1 + exp(-lead))


def _diminished(chips: float) -> float:
    return sqrt(chips) if chips > 1 else (chips + 1) / 2


def outlasting_all(chances: list[float]) -> float:
    """From the chance against each, by Luce's rule: the odds against add up."""
    return 1 / (1 + sum(1 / chance - 1 for chance in chances)) if all(chances) else 0
