"""Cities of 200,000 people or more, with their zones. `scripts/make_cities.py` lists them."""

import csv
import re
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files
from sys import intern
from typing import NamedTuple

# Beside the largest of its name, a city is of a like size with this share of its people.
LIKE_CITY = 1 / 2
LIKE_PART = 1 / 10  # and so is the part of a country that keeps another time
_SHORT_FOR = {
    "uk": "united kingdom",
    "britain": "united kingdom",
    "england": "united kingdom",
    "scotland": "united kingdom",
    "us": "united states",
    "usa": "united states",
    "netherlands": "the netherlands",
    "nz": "new zealand",
    "ny": "new york",
    "turkiye": "turkey",
    "czech republic": "czechia",
    "nyc": "new york city",
    "la": "los angeles",
    "sf": "san francisco",
    "cali": "california",
    "bali": "denpasar",
    "thai": "thailand",
}
# English words that are also a name of some city, and too long to be doubted for their length.
_WORDS = re.compile(
    "archway|barking|commonwealth|dining|grenade|hail|mango|manning|marina|monster|nice|oral|"
    "paradise|pest|pristine|reading|saga|sale|spoken|terminus"
)
# Letters that no decomposition turns into plain ones.
_PLAIN = str.maketrans("łøđıħəð", "lodihad", "'`‘’ʻʼ") | str.maketrans({"æ": "ae", "œ": "oe"})


class City(NamedTuple):
    name: str
    state: str  # in the United States
    state_code: str
    country: str
    thousands: int
    zone: str
    other_names: list[str]

    @property
    def label(self) -> str:
        return f"{self.name}, {self.state or self.country}"


def spelling(name: str) -> str:
    """The same whatever the case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN)
    words = re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return " ".join("saint" if word == "st" else word for word in words)


@cache
def every_city() -> list[City]:
    """The largest first."""
    _credit, *lines = (files("bot.common") / "cities.tsv").read_text("utf-8").splitlines()
    return [
        City(name, intern(state), code, intern(country), int(thousands), intern(zone), others)
        for name, state, code, country, thousands, zone, *others in csv.reader(
            lines, delimiter="\t"
        )
    ]


class _Index(NamedTuple):
    by_name: dict[str, list[City]]
    by_other_name: dict[str, list[City]]
    by_area: dict[str, list[City]]  # a country or a state


@cache
def _index() -> _Index:
    index = _Index(defaultdict(list), defaultdict(list), defaultdict(list))
    for city in every_city():
        index.by_name[spelling(city.name)].append(city)
        for name in city.other_names:
            index.by_other_name[name].append(city)
        for area in filter(None, (city.state, city.country)):
            index.by_area[_area(area)].append(city)
    return index


_area = cache(spelling)


def _called(name: str) -> list[City]:
    """Those whose own name it is come first."""
    index = _index()
    return index.by_name.get(name, []) + index.by_other_name.get(name, [])


def may_be_a_word(typed: str) -> bool:
    """Whether it names a city only as "man" does, or as "rest" and "luck" do in some language."""
    name, index = spelling(typed), _index()
    if name in _SHORT_FOR or name in index.by_area:
        return False
    if _WORDS.fullmatch(name):
        return True
    return len(name) <= 3 if name in index.by_name else len(name) <= 5 and bool(_called(name))


def zones_of(typed: str, home: str | None = None) -> list[str]:
    """Those that a place could mean, the likeliest first. The `home` zone is never unlikely."""
    name = spelling(typed)
    found = zones_of(_SHORT_FOR[name], home) if name in _SHORT_FOR else []
    namesakes = _called(name) or _in_area(name)
    if found or name in _index().by_name or name in _index().by_area:
        # Newcastle upon Tyne is a rival to Newcastle. A city that was once Islamabad is none.
        namesakes = [c for c in namesakes if f" {name} " in f" {spelling(c.name)} "]
    people = Counter[str]()
    for city in _index().by_area.get(name, ()):
        people[city.zone] += city.thousands
    most = max(people.values(), default=0)
    found += [c.zone for c in namesakes if c.thousands >= LIKE_CITY * namesakes[0].thousands]
    found += [zone for zone, size in people.most_common() if size >= LIKE_PART * most]
    exact = "" if typed.isascii() else typed.strip().casefold()  # as "San José" is
    found += [c.zone for c in namesakes if c.zone == home or c.name.casefold() == exact]
    return list(dict.fromkeys(found))


def _in_area(name: str) -> list[City]:
    """For "portland oregon" or "london uk"."""
    for space in re.finditer(" ", name):
        area = _SHORT_FOR.get(name[space.end() :], name[space.end() :])
        namesakes = _called(name[: space.start()])
        if found := [
            c for c in namesakes if area in map(_area, (c.state, c.state_code, c.country))
        ]:
            return found
    return []


def starting(typed: str) -> list[City]:
    """Those of that name, and then those whose name or country begins so."""
    start, index = spelling(typed), _index()
    lists = (
        cities
        for by_key in (index.by_name, index.by_area)
        for key, cities in by_key.items()
        if key.startswith(start)
    )
    begun = sorted((city for cities in lists for city in cities), key=lambda c: -c.thousands)
    first_word = _called(spelling(typed.partition(",")[0])) or _called(start.rpartition(" ")[0])
    return [*(_called(start) or _in_area(start)), *begun] or first_word
