"""One reading of what was typed."""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.common import zones
from bot.features.gatherings.when import labels
from bot.screens.text import month_name, weekday_name
from sabacc.sentences import Text

FURTHEST = 90  # days ahead
GRACE = 60  # seconds. A time that has only just passed means now.


class Start(NamedTuple):
    at: float
    zone: str | None  # whose clocks it was given by, if any are known
    minutes: int | None = None  # how long it lasts, if that was said
    weekly: bool = False

    def is_bookable(self, now: float) -> bool:
        return now - GRACE <= self.at <= now + FURTHEST * 24 * 60 * 60

    @property
    def label(self) -> Text:
        """Such as "Fri 14 May, 19:30 to 22:00, New York", which reads back as this."""
        zone = self.zone or zones.UTC
        start = datetime.fromtimestamp(self.at, zones.clocks(zone))
        label = labels.WEEKLY if self.weekly else labels.ONCE
        weekday, month = weekday_name(start, short=True), month_name(start, short=True)
        hours, place = _hours(start, self.minutes or 0), zones.short_name(zone)
        return label.filled(weekday=weekday, day=start.day, month=month, hours=hours, zone=place)


def _hours(start: datetime, minutes: int) -> Text:
    time, hours = _time_of_day(start), minutes // 60
    if not minutes:
        return time
    if hours < 24:
        end = datetime.fromtimestamp(start.timestamp() + 60 * minutes, start.tzinfo)
        once = end.replace(fold=1 - end.fold).utcoffset() == end.utcoffset()
        if once and end - start <= timedelta(hours=12):  # Later, 02:00 could be taken for 2pm.
            return labels.RANGE.filled(start=time, end=_time_of_day(end))
    whole = hours > 12 and not minutes % 60
    count, length = (hours, labels.FOR_HOURS) if whole else (minutes, labels.FOR_MINUTES)
    return length.filled(time=time, count=count, n=str(count))  # "1,000" would not read back.


def _time_of_day(moment: datetime) -> Text:
    """From 10:00 to 12:59, the 24-hour clock could be taken for the 12-hour one."""
    time = f"{moment:%H:%M}"
    if moment.hour == 12:
        return labels.PM.filled(time=time)
    return labels.AM.filled(time=time) if moment.hour in (10, 11) else time
