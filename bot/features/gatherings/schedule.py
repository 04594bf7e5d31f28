"""A gathering's start time: its reminder, its notices, and a start that was missed."""

import math
from collections.abc import Callable, Iterable
from datetime import datetime

from bot.common import zones
from bot.features.gatherings.state import G, Gathering, Notice, Schedule, Weekly
from bot.timekeeping import DAY

INVITATION = DAY  # before the start, which is an hour at which its regulars are about
REMINDER = 15 * 60  # before the start
ON_TIME = 2 * 60  # after it
LATEST = 30 * 60  # after it. By then, people have stopped waiting.
NOTICE_GAP = 60  # for one notice to be posted before an invitation takes its place


def new(starts_at: float, now: float, role_id: int | None, weekly_in: str | None) -> Schedule:
    """`weekly_in` is the zone whose clocks it keeps to, if it repeats."""
    weekly = None
    if weekly_in:
        local = datetime.fromtimestamp(starts_at, zones.clocks(weekly_in))
        weekly = Weekly(weekly_in, local.replace(tzinfo=None).isoformat(timespec="minutes"))
    return Schedule(starts_at, role_id, weekly, reminded=starts_at - now <= REMINDER)


def invite(planned: Schedule, regulars: Iterable[int]) -> None:
    planned.regulars = list(regulars)
    planned.invite_at = planned.starts_at - INVITATION if planned.regulars else None


def move(gathering: Gathering, starts_at: float, weekly_in: str | None, now: float) -> None:
    old, moved = gathering.schedule or Schedule(starts_at), new(starts_at, now, None, weekly_in)
    if starts_at != old.starts_at:
        gathering.ask_again()
    old.starts_at, old.reminded, old.outcome = starts_at, moved.reminded, None
    old.invite_at = old.invite_at and starts_at - INVITATION
    old.weekly = old.weekly and (moved.weekly or old.weekly)
    gathering.schedule = old
    # If it starts now, that pings them.
    if (gathering.has_audience or gathering.asked_again) and starts_at > now:
        give_notice(gathering, "moved")


def awaited(gathering: Gathering) -> Schedule | None:
    """Its schedule, if its time is still to come."""
    schedule = gathering.schedule
    return schedule if schedule and gathering.phase == "signup" and not schedule.outcome else None


def next_due(gathering: Gathering) -> float | None:
    schedule = awaited(gathering)
    if schedule is None or schedule.reminded:
        return schedule.starts_at if schedule else None
    return min(schedule.starts_at - REMINDER, schedule.invite_at or math.inf)


def tick(gathering: G, now: float, begin: Callable[[G, float], None]) -> None:
    schedule, due = awaited(gathering), next_due(gathering)
    if schedule is None or due is None or now < due:
        return
    if now < schedule.starts_at - REMINDER:
        schedule.invite_at = now + NOTICE_GAP if schedule.notice else None
        if not schedule.notice:
            give_notice(gathering, "invite")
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


def note_posted(gathering: Gathering, number: int, pinged: Iterable[int]) -> None:
    if schedule := gathering.schedule:
        for user in set(pinged) & gathering.members:
            schedule.pings[user] = schedule.pings.get(user, 0) + 1
        if schedule.notices == number:
            schedule.notice = None


def forget(gathering: Gathering, user_id: int) -> None:
    if schedule := gathering.schedule:
        schedule.regulars = [user for user in schedule.regulars if user != user_id]
        schedule.pings.pop(user_id, None)


def to_list(gathering: Gathering) -> float | None:
    """The start that the server's events should show."""
    schedule = gathering.schedule
    return schedule.starts_at if schedule and gathering.phase != "cancelled" else None


def is_listed(gathering: Gathering) -> bool:
    """Whether its entry in the server's events is up to date."""
    return gathering.schedule is None or gathering.schedule.listed_for == to_list(gathering)


def list_again(gathering: Gathering) -> None:
    """Its entry in the server's events may say something that has changed."""
    if (schedule := awaited(gathering)) and schedule.event_id:
        schedule.listed_for = 0


def note_listed(gathering: Gathering, event_id: int | None, starts_at: float | None) -> None:
    if schedule := gathering.schedule:
        schedule.event_id, schedule.listed_for = event_id, starts_at
