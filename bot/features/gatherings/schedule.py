"""A gathering's start time: the reminder, a start that was missed, and the same time next week."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import count
from typing import TypeVar

from bot.common import zones
from bot.features.gatherings.state import Gathering, Notice, Schedule, Weekly

G = TypeVar("G", bound=Gathering)

REMINDER = 15 * 60  # before the start
ON_TIME = 2 * 60  # after it
LATEST = 30 * 60  # after it. By then, people have stopped waiting.
MOST_EMPTY = 3  # weeks in a row


def new(starts_at: float, now: float, role_id: int | None, weekly_in: str | None) -> Schedule:
    """`weekly_in` is the zone whose clocks it keeps to, if it repeats."""
    weekly = Weekly(weekly_in, _wall_time(starts_at, weekly_in)) if weekly_in else None
    return Schedule(starts_at, role_id, weekly, reminded=starts_at - now <= REMINDER)


def _wall_time(moment: float, zone: str) -> str:
    local = datetime.fromtimestamp(moment, zones.clocks(zone))
    return local.replace(tzinfo=None).isoformat(timespec="minutes")


def move(gathering: Gathering, starts_at: float, weekly_in: str | None, now: float) -> None:
    old, moved = gathering.schedule or Schedule(starts_at), new(starts_at, now, None, weekly_in)
    old.starts_at, old.reminded, old.outcome = starts_at, moved.reminded, None
    old.weekly = old.weekly and (moved.weekly or old.weekly)
    gathering.schedule = old
    if gathering.has_audience and starts_at > now:  # Or else its start is about to ping them.
        give_notice(gathering, "moved")


def weeks_to_come(weekly: Weekly) -> Iterator[float]:
    """Weeks are added to the wall clock, and so skip daylight saving."""
    regular = datetime.fromisoformat(weekly.regular).replace(tzinfo=zones.clocks(weekly.zone))
    return ((regular + timedelta(weeks=weeks)).timestamp() for weeks in count(1))


def next_week(schedule: Schedule, after: float, now: float, *, empty: int) -> Schedule | None:
    """`empty` counts those in a row with nobody there."""
    weekly = schedule.weekly
    if weekly is None or empty >= MOST_EMPTY:
        return None
    weeks, starts_at = next((n, at) for n, at in enumerate(weeks_to_come(weekly), 1) if at > after)
    regular = datetime.fromisoformat(weekly.regular) + timedelta(weeks=weeks)
    following = new(starts_at, now, schedule.role_id, None)
    following.weekly = Weekly(weekly.zone, regular.isoformat(timespec="minutes"), empty)
    return following


def awaited(gathering: Gathering) -> Schedule | None:
    """Its schedule, if its time is still to come."""
    schedule = gathering.schedule
    return schedule if schedule and gathering.phase == "signup" and not schedule.outcome else None


def next_due(gathering: Gathering) -> float | None:
    schedule = awaited(gathering)
    return schedule.starts_at - (0 if schedule.reminded else REMINDER) if schedule else None


def tick(
    gathering: G, now: float, begin: Callable[[G, float], None], miss: Callable[[G, float], None]
) -> None:
    schedule, due = awaited(gathering), next_due(gathering)
    if schedule is None or due is None or now < due:
        return
    late, schedule.reminded = now - schedule.starts_at, True
    if late < 0:
        if gathering.has_audience:
            give_notice(gathering, "soon")
    elif late > LATEST:
        note_missed(gathering)
        miss(gathering, now)
    else:
        begin(gathering, now)


def note_missed(gathering: Gathering) -> None:
    if gathering.schedule:
        gathering.schedule.outcome = "missed"
        give_notice(gathering, "missed")


def note_start(gathering: Gathering, now: float) -> None:
    """At its time, or because its host would not wait."""
    if schedule := awaited(gathering):
        aware = {gathering.host_id} if now < schedule.starts_at else set()
        schedule.outcome, schedule.starts_at = "started", min(schedule.starts_at, now)
        if now - schedule.starts_at > ON_TIME:
            give_notice(gathering, "late")
        elif schedule.role_id or set(gathering.expected) - aware or schedule.event_id:
            give_notice(gathering, "start")
        else:
            schedule.notice = None


def give_notice(gathering: Gathering, notice: Notice) -> None:
    """It replaces any that is still waiting, which would now be wrong."""
    if schedule := gathering.schedule:
        schedule.notice, schedule.notices = notice, schedule.notices + 1


def note_posted(gathering: Gathering, number: int) -> None:
    if gathering.schedule and gathering.schedule.notices == number:
        gathering.schedule.notice = None


def to_list(gathering: Gathering) -> float | None:
    """The start that the server's events should show."""
    schedule = gathering.schedule
    return schedule.starts_at if schedule and gathering.phase != "cancelled" else None


def is_listed(gathering: Gathering) -> bool:
    """Whether the server's events need nothing more."""
    return gathering.schedule is None or gathering.schedule.listed_for == to_list(gathering)


def note_listed(gathering: Gathering, event_id: int | None, starts_at: float | None) -> None:
    if schedule := gathering.schedule:
        schedule.event_id, schedule.listed_for = event_id, starts_at
