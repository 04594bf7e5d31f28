"""A weekly night: the one after this, and when they stop."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.common.names import User
from bot.features.gatherings import schedule, signup
from bot.features.gatherings.state import Weekly
from bot.features.nights import clashes, games
from bot.features.nights.evening import new_night
from bot.features.nights.state import Night
from sabacc.sentences import Sentence

MOST_EMPTY = 3  # weeks in a row, after which it stops repeating


def stop_repeating(night: Night, user: User) -> None:
    refusal = Sentence("Only its host or someone with Manage Messages can stop the game night.")
    signup.require_host(night, user, refusal)
    signup.require_usual_host(night, user)
    if night.schedule:
        night.schedule.weekly = None


def weeks_empty(night: Night) -> int:
    """How many in a row have had nobody there. One that was not held changes nothing."""
    before = night.weekly.empty if night.weekly else 0
    return 0 if night.sittings else before + (night.phase == "finished")


def _regulars(night: Night) -> list[int]:
    """Those who came. A night that was not held passes on those of the one before."""
    came = [guest.user_id for guest in night.entrants if guest.user_id and guest.arrived]
    if night.phase != "finished" and night.schedule:
        came = night.schedule.regulars
    return [user for user in came if user not in night.barred]


def next_week(night: Night, others: Sequence[Night], now: float) -> Night | None:
    """A week in which the channel has another night is left out, and the host is told."""
    weekly, empty = night.weekly, weeks_empty(night)
    if night.schedule is None or weekly is None or empty >= MOST_EMPTY:
        return None
    place, setup = (night.guild_id, night.channel_id), games.next_weeks(night)
    weeks = ((n, at) for n, at in enumerate(clashes.weeks_to_come(weekly), 1) if at > now)
    for left_out, (week, starts_at) in enumerate(weeks):
        regular = datetime.fromisoformat(weekly.regular) + timedelta(weeks=week)
        planned = schedule.new(starts_at, now, None, None)
        planned.weekly = Weekly(weekly.zone, regular.isoformat(timespec="minutes"), empty)
        schedule.invite(planned, _regulars(night))
        following = new_night(place, setup, planned, now)
        if not clashes.clash(following, others, weeks=0):
            if left_out:
                schedule.give_notice(following, "clash")
            break
    return following
