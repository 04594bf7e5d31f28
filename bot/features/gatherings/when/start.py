"""One reading of what was typed."""

from datetime import datetime
from typing import NamedTuple

from bot.common import zones


class Start(NamedTuple):
    at: float
    zone: str | None  # whose clocks it was given by, if any are known
    minutes: int | None = None  # how long it lasts, if that was said
    weekly: bool = False

    @property
    def label(self) -> str:
        """Such as "Fri 14 May, 19:30 to 22:00, New York", which reads as this same start."""
        zone = self.zone or zones.UTC
        start = datetime.fromtimestamp(self.at, zones.clocks(zone))
        hours = _time_of_day(start)
        if self.minutes and self.minutes >= 24 * 60:
            hours += f" for {self.minutes // 60} hours"
        elif self.minutes:
            end = datetime.fromtimestamp(self.at + 60 * self.minutes, start.tzinfo)
            twice = end.replace(fold=1 - end.fold).utcoffset() != end.utcoffset()
            hours += f" for {self.minutes} minutes" if twice else f" to {_time_of_day(end)}"
        every = "Every " * self.weekly
        return f"{every}{start:%a} {start.day} {start:%b}, {hours}, {zones.short_name(zone)}"


def _time_of_day(moment: datetime) -> str:
    """From 10:00 to 12:59, the 24-hour clock looks like the other."""
    mistakable = 10 <= moment.hour <= 12
    return f"{moment:%H:%M}" + ("pm" if moment.hour == 12 else "am") * mistakable
