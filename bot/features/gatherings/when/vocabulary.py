"""What a file in `words/` holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.features.gatherings.when.phrase import Rewrites

WEEKDAY = "(?:[A-Z]{3,6}DAY)(?<!TODAY)(?<!YESTERDAY)"
MONTH = "(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)"
TRANSLATED = r"(?= [A-Z\d<])"  # Only before such a word is "la" an article, and not Los Angeles.


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Rules apply in order, to whole words in lower case with no accents or hyphens.

    They write English in capitals, so that no later rule takes it for a word of the language.
    `<A|B>` gives two readings. They can also write these, which `translation.py` resolves:

    - H, after a number that is an hour or so many hours;
    - TOWARD, for a word that is both "at" and "to";
    - OVERNIGHT, after one of the small hours;
    - PLUS and MINUS, before minutes that follow an hour.
    """

    before_names: Rewrites = field(default_factory=dict)  # of weekdays, months and numbers
    numbers: str = ""  # from one up, with commas between
    rules: Rewrites = field(default_factory=dict)
    around_place: str = ""  # a pattern for the words that mark a place as a time zone
    places: Mapping[str, str] = field(default_factory=dict)  # that CLDR and the cities lack
    no_places: str = ""  # Alone, these are likelier words than time zones. Spaces go between.
    usual: tuple[str, ...] = ()  # suggested to someone who has begun to type one
