"""Time zones, by the names that people give them."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.common import cities
from bot.common.cities import spelling
from bot.common.refusal import Refusal
from sabacc.words import either

UTC = "UTC"
_REGIONS = (
    "Africa America Antarctica Arctic Asia Atlantic Australia Europe Indian Pacific US Canada"
)
# Each means that zone's clocks, summer or winter, since that is how people use them.
_ABBREVIATIONS = {
    "America/New_York": "et, est, edt, eastern, east coast",
    "America/Chicago": "ct, cst, cdt, central",
    "America/Denver": "mt, mst, mdt, mountain",
    "America/Los_Angeles": "pt, pst, pdt, pacific, west coast",
    "America/Anchorage": "akst, akdt",
    "Pacific/Honolulu": "hst",
    "America/Halifax": "ast, adt, atlantic",
    "America/Sao_Paulo": "brt",
    UTC: "gmt, z, zulu",
    "Europe/London": "bst, british, british summer",
    "Europe/Berlin": "cet, cest, central european",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Moscow": "msk",
    "Africa/Johannesburg": "sast",
    "Asia/Kolkata": "ist",
    "Europe/Dublin": "ist, irish",
    "Asia/Jerusalem": "ist",
    "Asia/Riyadh": "ast",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Sydney": "aet, aest, aedt",
    "Pacific/Auckland": "nzt, nzst, nzdt",
}
_OFFSET = re.compile(r"(?i)(?:utc|gmt)([+-])(0?\d|1[0-4])(?::?(00|30|45))?")


@cache
def _zones() -> dict[str, str]:
    """Only places: "EST" is a zone too, and never moves its clocks as its users would expect."""
    places = (z for z in available_timezones() if z.split("/")[0] in _REGIONS.split())
    return {spelling(zone): zone for zone in (UTC, *sorted(places))}


@cache
def _by_city() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for zone in _zones().values():
        found.setdefault(spelling(zone.rpartition("/")[2]), []).append(zone)
    return found


def load() -> None:
    """Read the lists of zones and cities now, and not at their first use."""
    meanings("London", None)


def clocks(zone: str | None) -> tzinfo:
    """For a zone's name, or an offset such as "UTC+02:00". With no zone, it is UTC."""
    if offset := _OFFSET.fullmatch(zone or ""):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(size if offset[1] == "+" else -size)
    return ZoneInfo(zone or UTC)


def offset_of(moment: datetime) -> str:
    """The zone that is fixed at this moment's offset."""
    return timezone(moment.utcoffset() or timedelta()).tzname(None)


def _in_each_season(zone: str) -> list[datetime]:
    year = datetime.now().year
    return [datetime(year, month, 1, tzinfo=clocks(zone)) for month in (1, 7)]


def _distinct(zones: list[str]) -> list[str]:
    """Without those that keep the same time as an earlier one."""
    found: dict[object, str] = {}
    for zone in zones:
        found.setdefault(tuple(day.utcoffset() for day in _in_each_season(zone)), zone)
    return list(found.values())


def meanings(typed: str, home: str | None) -> list[str]:
    """The zones that words after a time could mean, in a server whose own is `home`."""
    if _OFFSET.fullmatch(typed):
        return [offset_of(datetime.now(clocks(typed)))]
    key = spelling(typed)
    if key in _zones():
        return [_zones()[key]]
    key = re.sub(r"^us |( standard| daylight)?( time| time ?zone)?$", "", key)
    found = [zone for zone, names in _ABBREVIATIONS.items() if key in names.split(", ")]
    if home in found:
        return [home]
    if home and key.upper() in (day.tzname() for day in _in_each_season(home)):
        found.append(home)
    # The server's own goes first, so that it stands for any other that tells the same time.
    return _distinct(sorted(found or cities.zones_of(key, home), key=lambda zone: zone != home))


@cache
def short_name(zone: str) -> str:
    """Its city, if that can mean no other zone in any server."""
    city = zone.rpartition("/")[2].replace("_", " ")
    namesakes = {c.zone for c in cities.every_city() if c.name == city}
    plain = namesakes <= {zone} and not cities.may_be_a_word(city)
    return city if plain and meanings(city, None) == [zone] else zone


def like(typed: str) -> dict[str, str]:
    """Zones by their labels, for someone who has typed this much."""
    found = {f"{city.label} ({city.zone})": city.zone for city in cities.starting(typed)}
    abbreviated = [] if cities.zones_of(typed) else meanings(typed, None)
    meant = {zone: zone for zone in abbreviated if not _OFFSET.fullmatch(zone)}
    part = spelling(typed)
    whole = {zone: zone for key, zone in _zones().items() if part in key}
    return meant | found | whole


def named(typed: str) -> str:
    """A server's zone, from its full name, a label from `like`, a city or a country."""
    label = re.fullmatch(r".*\(([^(]+)\)\s*", typed)
    key = spelling(label[1] if label and "/" in label[1] else typed)
    by_city = _by_city().get(key, [])
    found = [_zones()[key]] if key in _zones() else _distinct(cities.zones_of(typed) or by_city)
    if len(found) == 1:
        return found[0]
    if found:
        rivals = either(f"`{zone}`" for zone in found)
        raise Refusal("That could be {zones}. Pick one from the list as you type.", zones=rivals)
    raise Refusal(
        "That does not name one time zone. Type a big city near you, such as London or New York, "
        "and pick from the list. An abbreviation or an offset would not follow daylight saving."
    )
