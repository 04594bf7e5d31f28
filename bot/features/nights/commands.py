"""`/sabacc night`."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.answering import answered
from bot.chat.commands import Name
from bot.chat.request import Request
from bot.common.refusal import Refusal
from bot.features.gatherings import schedule
from bot.features.gatherings.buttons import message
from bot.features.gatherings.commands import (
    GatheringCommands,
    When,
    announce,
    hosted_here,
    require_place,
)
from bot.features.gatherings.state import Schedule
from bot.features.gatherings.when import read
from bot.features.nights import clashes, evening
from bot.features.nights.state import Night
from bot.features.settings.commands import server_of
from bot.tables.commands.options import GAMES, PRESET_CHOICES
from sabacc.sentences import Plural, Sentence


class NightCommand(GatheringCommands):
    HELP = 30, Sentence("Game night")

    @app_commands.command(description="Plan a game night that runs itself")
    @app_commands.describe(
        when="friday 8pm, every friday 7-9pm, in 2 hours, or now",
        minutes=f"How long it lasts ({evening.USUAL_MINUTES} if you don't say)",
        variant="Which game",
        preset="A ready-made set of rules for it",
        rules="House rules that this server has saved",
        weekly="Hold it at the same time every week",
        role="A role to ping at the start",
        name="What to call it",
    )
    @app_commands.choices(variant=GAMES, preset=PRESET_CHOICES)
    @answered
    async def night(
        self,
        request: Request,
        when: When,
        minutes: Range[int, evening.SHORTEST, evening.LONGEST] | None = None,
        variant: str | None = None,
        preset: str | None = None,
        rules: str | None = None,
        weekly: bool = False,
        role: discord.Role | None = None,
        name: Name = "",
    ) -> None:
        place = require_place(request, Night)
        chosen = server_of(request).starting_rules(rules, variant, preset, None)
        planned, minutes = _plan(request, when, minutes, role, weekly=weekly)
        now = self.services.tasks.now()
        night = evening.new_night(place, request.user, name, chosen, minutes, planned, now)
        await _require_free(request, night)
        await announce(request, night)

    night.autocomplete("rules")(GatheringCommands.saved_rules)
    night.autocomplete("when")(GatheringCommands.readings)


def _plan(
    request: Request, typed: str, minutes: int | None, role: discord.Role | None, *, weekly: bool
) -> tuple[Schedule, int]:
    """Its schedule and its length."""
    now = request.services.tasks.now()
    start = read(typed, now, server_of(request).zone)
    weekly |= start.weekly
    if weekly and start.zone is None:
        raise Refusal(
            "A weekly night, to follow daylight saving, needs a time zone, and this server has "
            "none yet. Someone with Manage Server sets it once, with `/sabacc-admin timezone`. "
            "Or name a city: `friday 8pm London`."
        )
    if minutes and start.minutes is not None and start.minutes != minutes:
        differs = Plural(
            "That lasts {count} minute, not {minutes}. Leave `minutes` out.",
            "That lasts {count} minutes, not {minutes}. Leave `minutes` out.",
        )
        raise Refusal(differs.filled(count=start.minutes, minutes=minutes))
    if role:
        _require_pingable(request.interaction, role)
    planned = schedule.new(start.at, now, role.id if role else None, start.zone if weekly else None)
    return planned, evening.length(start, minutes or evening.USUAL_MINUTES)


def _require_pingable(interaction: Interaction, role: discord.Role) -> None:
    if role.is_default():
        raise Refusal("I never ping everyone. Pick a role that people choose to have.")
    if not (role.mentionable or interaction.permissions.mention_everyone):
        raise Refusal("You can't ping that role yourself, so I can't for you. Pick another.")
    if not (role.mentionable or interaction.app_permissions.mention_everyone):
        raise Refusal("I can't ping that role. In its settings, let anyone mention it.")


async def _require_free(request: Request, night: Night) -> None:
    """If the channel has a night at that time, its message is brought down."""
    for session in hosted_here(request):
        if isinstance(session.gathering, Night) and (
            found := clashes.clash(night, [session.gathering])
        ):
            await message(request, session).repost(request.reply)
            raise clashes.refusal(*found)
