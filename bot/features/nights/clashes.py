"""A channel holds one night at a time, this week and in the weeks to come."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from itertools import count, islice

from bot.common import zones
from bot.common.refusal import Refusal
from bot.features.gatherings.state import Weekly
from bot.features.nights.state import Night
from bot.screens.text import bold, date_and_time

WEEKS = 14  # which is further than any night can be booked


def weeks_to_come(weekly: Weekly) -> Iterator[float]:
    """Weeks are added to the wall clock, so the local time stays the same in daylight saving."""
    regular = datetime.fromisoformat(weekly.regular).replace(tzinfo=zones.clocks(weekly.zone))
    return ((regular + timedelta(weeks=weeks)).timestamp() for weeks in count(1))


def _repeats(night: Night, weeks: int) -> Iterable[float]:
    return islice(weeks_to_come(night.weekly), weeks) if night.weekly else ()


def _spans(night: Night, weeks: int) -> list[tuple[float, float]]:
    """When each week's starts and ends."""
    lasts = 60 * night.usual_setup.minutes
    later = [(at, at + lasts) for at in _repeats(night, weeks) if at >= night.ends_at]
    return [(night.starts_at, night.ends_at)] * night.dealing + later


def clash(night: Night, others: Iterable[Night], weeks: int = WEEKS) -> tuple[Night, float] | None:
    """Another night that is on at the same time, and when that one starts."""
    ours = _spans(night, weeks)
    for other in others:
        for their_start, their_end in _spans(other, weeks):
            if any(start < their_end and their_start < end for start, end in ours):
                return other, their_start
    return None


def refusal(other: Night, starts_at: float) -> Refusal:
    return Refusal(
        "This channel already has a night then: {name}, on {when}. "
        "Pick another time or another channel.",
        name=bold(other.called),
        when=date_and_time(starts_at),
    )


def require_free(night: Night, others: Iterable[Night], weeks: int = WEEKS) -> None:
    if found := clash(night, others, weeks):
        raise refusal(*found)


def weeks_passed(night: Night, starts_at: float, minutes: int) -> list[float]:
    """The weeks to come that would not be held, if this one were moved so."""
    return [at for at in _repeats(night, WEEKS) if at < starts_at + 60 * minutes]
