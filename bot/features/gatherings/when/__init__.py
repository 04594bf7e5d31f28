"""Reading a start time as people type it.

Each reader takes its own words out of the text, and a word that is left over is refused. Readers
give every meaning that their words could have, so that nothing is guessed.
"""

from bot.features.gatherings.when.reading import no_zone, read, suggestions
from bot.features.gatherings.when.start import Start
from bot.features.gatherings.when.words import LONGEST

__all__ = ["LONGEST", "Start", "no_zone", "read", "suggestions"]
