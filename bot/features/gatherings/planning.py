"""From a command's options to a gathering's schedule."""

import discord

from bot.chat.request import Request
from bot.common.refusal import Refusal
from bot.features.gatherings import schedule, when
from bot.features.gatherings.state import Gathering, Schedule
from bot.features.nights import evening
from bot.features.nights.state import Night
from bot.features.settings.places import server_of


def plan_night(
    request: Request, typed: str, minutes: int | None, role: discord.Role | None, *, weekly: bool
) -> tuple[Schedule, int]:
    """With its length."""
    now = request.services.tasks.now()
    start = when.read(typed, now, server_of(request).zone)
    weekly |= start.weekly
    if weekly and start.zone is None:
        raise when.no_zone("A weekly night, to follow daylight saving,")
    if minutes and start.minutes not in (None, minutes):
        raise Refusal(f"That lasts {start.minutes:,} minutes, not {minutes}. Leave `minutes` out.")
    if role:
        _require_pingable(request, role)
    planned = schedule.new(start.at, now, role.id if role else None, start.zone if weekly else None)
    return planned, evening.length(start, minutes or evening.USUAL_MINUTES)


def plan_tournament(request: Request, typed: str) -> Schedule | None:
    """Nobody has joined yet, so "now" is whenever the host presses Start."""
    now = request.services.tasks.now()
    start = when.read(typed, now, server_of(request).zone)
    _require_only_a_start(start)
    return schedule.new(start.at, now, None, None) if start.at > now else None


def new_start(
    request: Request, typed: str, gathering: Gathering, *, every_week: bool
) -> when.Start:
    """A weekly night keeps its own zone, unless another is named."""
    weekly, planned = gathering.weekly, gathering.schedule
    zone = weekly.zone if weekly else server_of(request).zone
    moving = planned.starts_at if planned else None
    start = when.read(typed, request.services.tasks.now(), zone, moving)
    if not isinstance(gathering, Night):
        _require_only_a_start(start)
    elif start.weekly and not weekly:
        raise Refusal("This night is held once. For every week, cancel it and plan another.")
    elif start.weekly and not every_week:
        raise Refusal("That would be every week. For that, press **Move every week**.")
    elif weekly and not every_week and start.minutes not in (None, gathering.minutes):
        raise Refusal("Every week has the same length. Leave out the end, or **Move every week**.")
    return start._replace(weekly=every_week and weekly is not None)


def _require_only_a_start(start: when.Start) -> None:
    if start.weekly or start.minutes is not None:
        raise Refusal("A tournament is held once, and lasts until its final. Give only its start.")


def _require_pingable(request: Request, role: discord.Role) -> None:
    interaction = request.interaction
    if role.is_default():
        raise Refusal("I never ping everyone. Pick a role that people choose to have.")
    if not (role.mentionable or interaction.permissions.mention_everyone):
        raise Refusal("You can't ping that role yourself, so I can't for you. Pick another.")
    if not (role.mentionable or interaction.app_permissions.mention_everyone):
        raise Refusal("I can't ping that role. In its settings, let anyone mention it.")
