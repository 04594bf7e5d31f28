"""Puts a start time that was typed in another language into the English that the parser reads.

A word that no rule knows is left as it is. So English can be mixed in, and the rest is refused.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from babel import Locale

from bot.common import cities, zones
from bot.features.gatherings.when import words
from bot.features.gatherings.when.phrase import Rewrite, Rewrites, cannot_read
from bot.features.gatherings.when.vocabulary import MONTH, WEEKDAY, Vocabulary
from sabacc.notation.text import tidy, unaccented
from sabacc.sentences import ENGLISH

_ENGLISH_DAYS = ENGLISH.locale.days["format"]["wide"]
_ENGLISH_MONTHS = {n: name[:3] for n, name in ENGLISH.locale.months["format"]["wide"].items()}
_SPELLING = {
    r"[`\"“”„«»()!?¡¿~]| :(?= )|,(?!\d)|(?<!\d),|(?<=[^\W\d][^\W\d])\.": " ",
    r"(?<=\d) ?([ap])\.? ?m\b\.?(?<! am)": r"\1m",
    r"(?<=[^\W\d]{2})(?<!\d[ap]m)-(?=[^\W\d])": " ",
    r"\b(\d\d?)h(\d\d)(?:min|m)?\b": r"\1:\2 h",
    r"(?<=\d)(?=[a-z]{3}|(?:h|hs|hr|j|mn)\b)": " ",
    r"(?<=\d h)\.": " ",
}
_CLOCK, _FIVES = r"\d\d?:\d\d", "(?:[0-5]?5|[1-5]0)"


def _moved(found: re.Match[str]) -> str:
    """An hour, with minutes more or less. Before one o'clock comes twelve."""
    hour, minutes = int(found[1]), int(found[3])
    if found[2] == "PLUS":
        return f"{found[1]}:{minutes:02}"
    return f"{12 if hour == 1 else hour - 1:0{1 + found[1].startswith('0')}}:{60 - minutes:02}"


def _afternoon(found: re.Match[str]) -> str:
    """The Spanish one lasts until dinner."""
    late = r"(?:AT|FROM) (?:[89]|2[01])\b(?![/.])|(?<![\d:.])(?:[89]|2[01])(?::| IN)"
    return "EVENING" if re.search(late, found.string) else found[0]


# What the languages have in common. These follow a language's own rules.
_SHARED: Rewrites = {
    r"(\d),(5|25|75)(?= H| HOURS)": r"\1.\2",
    rf"(\d\d?) ({MONTH})(?! \d\d?(?!\S| H))": r"\1TH \2",  # unless either could be the day
    # Lengths of time.
    r"(IN|FOR|in|for) (\d\d?):(\d\d) H": r"\1 \2 HOURS \3 MINUTES",
    r"(IN|FOR|in|for|DAYS AND) ([\d.]+) H": r"\1 \2 HOURS",
    rf"HOURS (?:AND |PLUS )?({_FIVES})(?: MINUTES|(?! [a-zA-Z]))": r"HOURS \1 MINUTES",
    # After a number of days, it is so many hours more, or a time.
    r"([\d.]+ (?:DAYS|WEEKS)|days?|weeks?) (\d\d?) H": r"\1 <\2 HOURS|AT \2:00>",
    r"IN (8|15) DAYS": lambda days: f"IN <{int(days[1]) - 1}|{days[1]}> DAYS",  # a week, or two
    # Times of day.
    rf"((?:TOWARD|AT|FROM) \d\d?|H) AND(?= {_FIVES}\b)": r"\1 PLUS",
    rf"(1[0-2]|\d) AND(?= {_FIVES} IN THE)": r"\1 PLUS",
    rf"(\d\d?) H ([0-5]\d)(?: MINUTES)?(?! H|-| {MONTH})": r"\1:\2",
    rf"(\d\d?)(?: H)? (PLUS|MINUS) ({_FIVES})(?: MINUTES)?": _moved,
    rf"NOON PLUS ({_FIVES})": r"12:\1PM",
    rf"MIDNIGHT PLUS ({_FIVES})": r"12:\1 NIGHT",
    r"(\d\d?)[:.](\d\d) H": r"\1:\2",
    r"(\d\d?) H": r"\1:00",
    rf"({WEEKDAY} \d\d?)(?= (?:TOWARD|AT|FROM|MORNING|AFTERNOON|EVENING|NIGHT|NOON|{_CLOCK}))": (
        r"\1TH"
    ),
    rf"((?:FROM \d\d?|{_CLOCK}|\d\d?[ap]m|NOON)(?: IN THE [A-Z]+)?) TOWARD(?= \d| MID)": r"\1 TO",
    "TOWARD": "AT",
    r"((?:[7-9]|1[01])(?::\d\d)?) IN THE NIGHT": r"\1PM",
    "AFTERNOON": _afternoon,
    r"((?:12|0?[1-5])(?::\d\d)?) OVERNIGHT": r"\1AM <|NIGHT>",  # of that day, or of its night
    "0?0:00": "<00:00|24:00>",  # People give this to the day that it ends, too.
}


def folded(text: str) -> str:
    return unaccented(tidy(text))


@cache
def vocabulary(locale: Locale) -> Vocabulary:
    name = f"{words.__name__}.{locale.language}"
    return import_module(name).WORDS if find_spec(name) else Vocabulary()


def in_english(typed: str, locale: Locale) -> list[str]:
    """Each thing that it could say."""
    said, place = _split_off_place(tidy(typed), locale)
    text = _respelled(said)
    for pattern, rewrite in _rules(locale):
        text = " ".join(pattern.sub(rewrite, text).split())
    accented = {folded(word): word for word in re.findall(r"\w+", said)}
    text = re.sub(r"\w+", lambda word: accented.get(word[0], word[0]), text)
    for word in text.split():
        if folded(word) in vocabulary(locale).no_places.split() and word.islower():
            raise cannot_read(word)
    return [f"{each} {place}" for each in _alternatives(text)]


def _respelled(text: str) -> str:
    text = folded(text)
    for pattern, plain in _SPELLING.items():
        text = " ".join(re.sub(pattern, plain, text).split())
    return text


def _alternatives(text: str) -> list[str]:
    """Only the first few are expanded. A start time that has more is refused for its brackets."""
    texts = [text]
    for _ in range(3):
        texts = [
            re.sub(r"<([^<>|]*)\|([^<>|]*)>", way, each, count=1)
            for each in texts
            for way in (r"\1", r"\2")
        ]
    return list(dict.fromkeys(texts))


@cache
def _rules(locale: Locale) -> list[tuple[re.Pattern[str], Rewrite]]:
    own = vocabulary(locale)
    numbers = [(names, str(n)) for n, names in enumerate(own.numbers.split(", "), 1) if names]
    names = _names(locale)
    rules = *own.before_names.items(), *names, *numbers[::-1], *own.rules.items(), *_SHARED.items()
    return [
        (re.compile(rf"(?<![\w:./+'])(?:{pattern})(?![\w:/']|\.\d)"), rewrite)
        for pattern, rewrite in rules
    ]


def _names(locale: Locale) -> Iterator[tuple[str, str]]:
    """The rules for CLDR's names of weekdays and months."""

    def pattern(table: str, number: int, *widths: str) -> str:
        uses = (getattr(locale, table)[use] for use in ("format", "stand-alone"))
        found = {_respelled(names[width][number]) for names in uses for width in widths}
        return "|".join(map(re.escape, sorted(found, reverse=True)))

    months = {
        name: f"{pattern('months', number, 'wide', 'abbreviated')}|{name.lower()}"
        for number, name in _ENGLISH_MONTHS.items()
    }
    for number, name in _ENGLISH_DAYS.items():
        yield f"(?:{pattern('days', number, 'wide')})(s?)", rf"{name.upper()}\1"
        short = pattern("days", number, "abbreviated")
        if short in "|".join(months.values()).split("|"):  # "mar 2 mar" is Tuesday 2 March.
            short = rf"(?<!\b\d )(?<!(?<![:.\d])\d\d )(?<!\bde ){short}"
        yield rf"(?:{short})(?! \d+(?:st|nd|rd|th))", name.upper()  # "Mar 3rd" is English.
    for name, own in months.items():
        yield own, name.upper()


def _split_off_place(text: str, locale: Locale) -> tuple[str, str]:
    """So that Santo Domingo is not taken for a Sunday. The place is given its English name."""
    own = vocabulary(locale)
    for space in re.finditer(r" (?=\D+$)", text):
        typed = text[space.end() :].strip("().!")
        key = folded(typed)
        name = re.sub(own.around_place, "", key)
        if name in own.no_places.split():
            break
        place = own.places.get(name) or (typed if name == key else name)
        if not zones.meanings(place, None) or cities.may_be_a_word(place):
            place = _countries(locale).get(name, "")
        if place and zones.meanings(place, None) and (" " in key or place != typed):
            return text[: space.start()], place
    return text, ""


@cache
def _countries(locale: Locale) -> dict[str, str]:
    english = ENGLISH.locale.territories
    return {folded(name): english.get(code, "") for code, name in locale.territories.items()}
