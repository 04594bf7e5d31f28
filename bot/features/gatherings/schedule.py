"""A gathering's start time: its reminder, its notices, and a start that was missed."""

import math
from collections.abc import Callable
from datetime import datetime

from bot.common import zones
from bot.features.gatherings.state import G, Gathering, Notice, Schedule, Weekly

REMINDER = 15 * 60  # before the start
ON_TIME = 2 * 60  # after it
LATEST = 30 * 60  # after it. By then, people have stopped waiting.


def new(starts_at: float, now: float, role_id: int | None, weekly_in: str | None) -> Schedule:
    """`weekly_in` is the zone whose clocks it keeps to, if it repeats."""
    weekly = None
    if weekly_in:
        local = datetime.fromtimestamp(starts_at, zones.clocks(weekly_in))
        weekly = Weekly(weekly_in, local.replace(tzinfo=None).isoformat(timespec="minutes"))
    return Schedule(starts_at, role_id, weekly, reminded=starts_at - now <= REMINDER)


def move(gathering: Gathering, starts_at: float, weekly_in: str | None, now: float) -> None:
    old, moved = gathering.schedule or Schedule(starts_at), new(starts_at, now, None, weekly_in)
    old.starts_at, old.reminded, old.outcome = starts_at, moved.reminded, None
    old.weekly = old.weekly and (moved.weekly or old.weekly)
    gathering.schedule = old
    if gathering.has_audience and starts_at > now:  # If it starts now, that pings them.
        give_notice(gathering, "moved")


def awaited(gathering: Gathering) -> Schedule | None:
    """Its schedule, if its time is still to come."""
    schedule = gathering.schedule
    return schedule if schedule and gathering.phase == "signup" and not schedule.outcome else None


def next_due(gathering: Gathering) -> float | None:
    schedule = awaited(gathering)
    return schedule.starts_at - (0 if schedule.reminded else REMINDER) if schedule else None


def tick(gathering: G, now: float, begin: Callable[[G, float], None]) -> None:
    schedule, due = awaited(gathering), next_due(gathering)
    if schedule is None or due is None or now < due:
        return
    late, schedule.reminded = now - schedule.starts_at, True
    if late < 0:
        if gathering.has_audience:
            give_notice(gathering, "soon")
    elif late > LATEST:
        miss(gathering, now)
    else:
        begin(gathering, now)


def miss(gathering: Gathering, now: float) -> None:
    if gathering.schedule:
        gathering.schedule.outcome = "missed"
        give_notice(gathering, "missed")
    gathering.miss(now)


def give_up_if_past(gathering: Gathering, now: float) -> None:
    """After a restore, a gathering whose time has passed most likely took place, so tell nobody."""
    planned = awaited(gathering)
    due = planned.starts_at if planned else math.inf
    if gathering.phase == "running" and gathering.planned_minutes:
        planned, due = gathering.schedule, gathering.since + 60 * gathering.planned_minutes
    if planned and now > due + LATEST:
        planned.outcome, planned.notice = "lost", None
        gathering.miss(now)


def note_start(gathering: Gathering, now: float) -> None:
    """Record that it has started, on schedule or early, and queue the notice of that."""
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
    """Queue a notice. It replaces any that is not yet posted, which would be out of date."""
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
    """Whether its entry in the server's events is up to date."""
    return gathering.schedule is None or gathering.schedule.listed_for == to_list(gathering)


def note_listed(gathering: Gathering, event_id: int | None, starts_at: float | None) -> None:
    if schedule := gathering.schedule:
        schedule.event_id, schedule.listed_for = event_id, starts_at
