"""The eight droids that people meet, from the gentlest to the best."""

from dataclasses import dataclass

from sabacc.advice import Level
from sabacc.droids import Droid
from sabacc.sentences import Sentence


@dataclass(frozen=True, slots=True)
class Persona:
    key: str  # Tables store it, so it never changes.
    name: str
    level: Level
    reputation: Sentence

    def droid(self, seed: int | None = None) -> Droid:
        return Droid(self.level, seed)


_ALL = (
    Persona("wimble", "Wimble", "easy", Sentence("Takes fright at any bet.")),
    Persona("dibbet", "Dibbet", "easy", Sentence("Has never been known to fold.")),
    Persona("zindle", "Zindle", "normal", Sentence("Can't leave a good hand alone.")),
    Persona("brazzo", "Brazzo", "normal", Sentence("Bluffs, and bluffs again.")),
    Persona("ossel", "Ossel", "normal", Sentence("Waits for a sure thing.")),
    Persona("tuckett", "Tuckett", "normal", Sentence("Hoards every token and credit.")),
    Persona("korrow", "Korrow", "hard", Sentence("Bets big, and hates to back down.")),
    Persona("quoin", "Quoin", "hard", Sentence("Knows the odds, and gives nothing away.")),
)
CAST = {persona.key: persona for persona in _ALL}
