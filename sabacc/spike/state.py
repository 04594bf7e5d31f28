from dataclasses import dataclass

from sabacc.betting.state import Match
from sabacc.cards import Card

ROUNDS = 3


@dataclass(slots=True, kw_only=True)
class SpikeMatch(Match):
    fresh: Card | None = None  # just taken by the player on turn, who may now discard
    shifted: int = 0  # the last round of this hand that ended in a shift
