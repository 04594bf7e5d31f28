"""Lengths of time: "in 2 hours", "3 days from now", "for 1h30"."""

import re
from datetime import timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from bot.common.refusal import Refusal
from bot.features.gatherings.when.phrase import Phrase

_UNITS = {
    "seconds": "s|secs?|seconds?",
    "minutes": "m|mins?|minutes?",
    "hours": "h|hrs?|hours?",
    "days": "d|days?",
    "weeks": "w|wks?|weeks?",
    "months": "months?",
    "years": "years?",
}
_AMOUNT = r"\d{1,3}(?:\.\d\d?)?"
_PART = rf"{_AMOUNT} ?(?:{'|'.join(_UNITS.values())})"
_HOURS_AND_MORE = r"\d\d?h[0-5]\d|\d ?(?:h|hrs?|hours?) (?:15|30|45)(?! ?[a-z])"
_SPAN = rf"(?P<span>{_HOURS_AND_MORE}|{_PART}(?:(?: and)? ?{_PART})*)"
# Without "in", "20h" and "19h30" are times of day. Nobody would start at "2h".
_NO_CLOCK = r"(?!(?:0\d|[6-9]|1\d|2[0-3]) ?h(?:\d\d)?(?!\S)|\d\d?h(?:\d\d)?\s+\S)"


class Span(NamedTuple):
    days: relativedelta  # counted on the calendar, so that daylight saving keeps the hour
    time: timedelta


def take_wait(phrase: Phrase) -> Span | None:
    """How long from now."""
    if found := phrase.take(rf"{_SPAN} ago"):
        days, time = _span(found["span"])
        return Span(-days, -time)
    found = (
        phrase.take(rf"(?:in (?:about |around )?|\+){_SPAN}(?: from now|'? time)?")
        or phrase.take(rf"{_SPAN} from (?:now|today)")
        or phrase.take(rf"^{_NO_CLOCK}{_SPAN}")
    )
    if found and (unclear := re.search(r"(?:days?|weeks?) (\d\d?)h$", found["span"])):
        # Translators: For "in 2 days 20h". Keep what is in backticks in English.
        raise Refusal("That could be `at {n}:00` or `{n} hours` more. Write which.", n=unclear[1])
    return _span(found["span"]) if found else None


def take_length(phrase: Phrase) -> int | None:
    """In minutes."""
    if found := phrase.take(r"for (\d{4,9}) (minutes|hours)"):  # as the label of a long one has it
        return int(found[1]) * (60 if found[2] == "hours" else 1)
    found = phrase.take(rf"for {_SPAN}")
    if found is None:
        return None
    days, time = _span(found["span"])
    length = timedelta(days.days + 30 * days.months + 365 * days.years) + time
    return length // timedelta(minutes=1)


def _span(text: str) -> Span:
    amounts = dict.fromkeys(_UNITS, 0.0)
    for amount, typed in re.findall(rf"({_AMOUNT}) ?([a-z]*)", text):
        unit = next((unit for unit, ways in _UNITS.items() if re.fullmatch(ways, typed)), "minutes")
        amounts[unit] += float(amount)
    months, part = divmod(amounts.pop("months") + 12 * amounts.pop("years"), 1)
    days, part = divmod(amounts.pop("days") + 7 * amounts.pop("weeks") + 30 * part, 1)
    return Span(
        relativedelta(months=min(int(months), 1200), days=int(days)), timedelta(part, **amounts)
    )
