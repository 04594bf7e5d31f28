"""From a command's options to a gathering's schedule."""

import discord

from bot.chat.request import Request
from bot.nights import schedule, when
from bot.nights.gathering import Schedule
from bot.tables.refusal import Refusal


def plan(request: Request, typed: str, role: discord.Role | None, *, weekly: bool) -> Schedule:
    now = request.services.tasks.now()
    start = when.read(typed, now, request.server.zone)
    if weekly and start.zone is None:
        raise when.no_zone("A weekly night, to follow daylight saving,")
    if role:
        _require_pingable(request, role)
    return schedule.new(start.at, now, role.id if role else None, start.zone if weekly else None)


def _require_pingable(request: Request, role: discord.Role) -> None:
    interaction = request.interaction
    if role.is_default():
        raise Refusal("I never ping everyone. Pick a role that people choose to have.")
    if not (role.mentionable or interaction.permissions.mention_everyone):
        raise Refusal("You can't ping that role yourself, so I can't for you. Pick another.")
    if not (role.mentionable or interaction.app_permissions.mention_everyone):
        raise Refusal("I can't ping that role. In its settings, let anyone mention it.")
