"""Suggestions for the options that take a time or a time zone."""

from discord.app_commands import Choice

from bot.chat.commands.common import MOST_CHOICES
from bot.nights import zones


def zone_choices(typed: str) -> list[Choice[str]]:
    return [Choice(name=zone, value=zone) for zone in zones.like(typed)[:MOST_CHOICES]]
