"""Times of day: "8pm", "20h30", "7 in the evening", "7:30-10pm"."""

import re
from typing import NamedTuple

from bot.common.refusal import Refusal
from bot.features.gatherings.when.phrase import Phrase, with_examples
from bot.screens.text import bold
from sabacc.sentences import Sentence

HOUR, NOON, DAY = 60, 12 * 60, 24 * 60  # in minutes, as all the times here are
DAWN = 6 * HOUR  # Before this, a night is still the day before's.
# The times that each part of the day can have, and those that it can mean with no am or pm.
_PARTS = {
    "morning": (range(NOON + HOUR), range(HOUR, NOON)),
    "afternoon": (range(NOON, 20 * HOUR), range(NOON, 20 * HOUR)),
    "evening": (range(13 * HOUR, DAY + DAWN), range(16 * HOUR, DAY)),
    "night": (range(13 * HOUR, DAY + DAWN), range(17 * HOUR, DAY + 3 * HOUR)),
}
_NOT_IN = {
    "morning": Sentence("{time} is not in the morning. Which did you mean?"),
    "afternoon": Sentence("{time} is not in the afternoon. Which did you mean?"),
    "evening": Sentence("{time} is not in the evening. Which did you mean?"),
    "night": Sentence("{time} is not in the night. Which did you mean?"),
}
_TIME = (
    r"(?:midnight|(?:(?:\d|1[0-2]) (?:15|30|45)|\d\d?(?:[:.h]\d\d(?::00)?)?|\d{3,4})"
    r"(?: ?[ap]m|[ap]| ?h|(?<=[\d:]\d\d) ?(?:hrs|hours))?)"
)
_PIECES = re.compile(r"(\d\d??)(?:[:.h ]?(\d\d))?(?::00)? ?([ap]m?|h|hrs|hours)?")
_TO = r"(?: ?- ?| (?:to|'?till?|until|through|thru) )"


class Hours(NamedTuple):
    start: int  # from the midnight that begins its day, so a night's small hours are past `DAY`
    length: int | None = None


class _Time(NamedTuple):
    minutes: int
    certain: bool  # whether it says which half of the day it is in
    padded: bool  # as "07:30" is, which is the 24-hour clock unless other words say otherwise

    @property
    def meanings(self) -> list[int]:
        return [self.minutes] if self.certain else [self.minutes % NOON, self.minutes % NOON + NOON]


def take_part_of_day(phrase: Phrase) -> str | None:
    found = phrase.take(rf"(?:in the )?({'|'.join(_PARTS)})")
    return found[1] if found else None


def take_hours(phrase: Phrase, part: str | None, *, dated: bool, iso: bool) -> list[Hours]:
    """`dated` is whether the day's number is known, so that a bare number cannot be that."""
    ends, end_decides = None, False
    if found := phrase.take(rf"({_TIME}){_TO}({_TIME})") or phrase.take(
        rf"between ({_TIME}) and ({_TIME})"
    ):
        typed, ends = found[1], _time(found[2])
        # "07:00-10pm" starts in the evening, but "07:00-22:00" is all on the 24-hour clock.
        end_decides = re.search("[ap]|midnight", found[2]) is not None
        end_is_a_time = found[2].endswith("m") or (" - " in found[0] and ":" in found[2])
        if end_is_a_time and not (part or dated):  # as in "fri 14 - 19:00"
            _require_no_date(typed)
    elif found := phrase.take(rf"(?:at|around|about|from) ({_TIME})") or phrase.take(
        rf"(?!\d\d?(?!\S| [ap]m| h\b| (?:15|30|45)(?!\d)))({_TIME})"
    ):
        typed = found[1]
    elif found := phrase.take(r"\d\d?"):
        typed = found[0]
        if not (part or dated):
            _require_no_date(typed)
    else:
        return []
    time = _time(typed)
    starts = _starts(time, part, iso=iso, end_decides=end_decides)
    if part and not starts:
        raise Refusal(_NOT_IN[part].filled(time=bold(typed)))
    if ends is None:
        meant = [Hours(start) for start in starts]
    else:
        # In "13:00-02:00", neither is on the 12-hour clock.
        as_written = ends.padded and len(starts) == 1 and not (part or re.search("[ap]", typed))
        endings = [ends.minutes] if as_written else ends.meanings
        meant = [Hours(s, min((e - s) % DAY or DAY for e in endings)) for s in starts]
        meant = [min(meant, key=lambda hours: hours.length or 0)] if ends.certain else meant
    if len(meant) > 1:
        # Translators: Morning or evening? {time} is such as 8:30. Both readings follow.
        phrase.doubts.append(Sentence("Is {time} am or pm?", time=typed))
    meant.reverse()  # The evening is likelier, and is offered first.
    # In "10pm until 1am tomorrow" the day may be the end's. With a dash it is the start's.
    before, after = found.string[: found.start()], found.string[found.end() :]
    day_follows = "\n" in after and "\n" not in before  # A newline marks words that were taken.
    if part is None and "-" not in found[0] and day_follows:
        earlier = [Hours(s - DAY, length) for s, length in meant if s + (length or 0) > DAY]
        if earlier:
            doubt = Sentence("That could be the day on which it starts, or on which it ends.")
            phrase.doubts.append(doubt)
        meant += earlier
    return meant


def _require_no_date(typed: str) -> None:
    if typed.isdecimal() and NOON < int(typed) * HOUR < DAY:
        raise Refusal("A bare {hour} could be an hour or a date. Write `{hour}:00`.", hour=typed)


def _time(typed: str) -> _Time:
    if typed == "midnight":  # the one that ends the day
        return _Time(DAY, True, False)
    pieces = _PIECES.fullmatch(typed)
    assert pieces is not None
    hour, minute, half = int(pieces[1]), int(pieces[2] or 0), (pieces[3] or "h")[0]
    contradicts = (half == "a" and hour > 12) or (half == "p" and not hour)
    likely_typo = half == "p" and hour > 12 and not pieces[2]
    if minute > 59 or hour * HOUR + minute > DAY or contradicts or likely_typo:
        raise with_examples(Sentence("{time} is no time of day.", time=bold(typed)))
    if half != "h":
        hour = hour % 12 + 12 * (half == "p")
    military = (pieces[3] or "h") in ("hrs", "hours")
    certain = half != "h" or not 1 <= hour <= 12 or military
    return _Time(hour * HOUR + minute, certain, pieces[1].startswith("0"))


def _starts(time: _Time, part: str | None, *, iso: bool, end_decides: bool) -> list[int]:
    if part is None:
        as_written = (time.padded or iso) and not end_decides
        return [time.minutes] if as_written else time.meanings
    possible, usual = _PARTS[part]
    if part == "night" and time.padded and time.minutes < DAWN:
        return [time.minutes + DAY]
    small_hours = possible.stop > DAY
    meanings = [start + DAY * (small_hours and start < DAWN) for start in time.meanings]
    return [s for s in meanings if s in usual] or [s for s in meanings if s in possible]
