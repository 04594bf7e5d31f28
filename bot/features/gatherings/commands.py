"""Game nights and tournaments."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat import actions
from bot.chat.commands import GAMES, PRESET_CHOICES, Commands, Name, Turn
from bot.chat.request import answering
from bot.features.gatherings import planning
from bot.features.gatherings.when import LONGEST, suggestions
from bot.features.nights import evening
from bot.features.nights.state import Night
from bot.features.tournaments import entries
from bot.features.tournaments.entries import LARGEST_TABLE, SMALLEST_TABLE, USUAL_TABLE

When = Range[str, 1, LONGEST]


class GatheringCommands(Commands):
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
    async def night(
        self,
        interaction: Interaction,
        when: When,
        minutes: Range[int, evening.SHORTEST, evening.LONGEST] | None = None,
        variant: str | None = None,
        preset: str | None = None,
        rules: str | None = None,
        weekly: bool = False,
        role: discord.Role | None = None,
        name: Name = evening.USUAL_NAME,
    ) -> None:
        async with answering(self.services, interaction) as request:
            place = actions.gathering.require_place(request, Night)
            chosen = request.server.starting_rules(rules, variant, preset, None)
            planned, minutes = planning.plan_night(request, when, minutes, role, weekly=weekly)
            now = self.services.tasks.now()
            night = evening.new_night(place, request.user, name, chosen, minutes, planned, now)
            await actions.night.announce(request, night)

    night.autocomplete("rules")(Commands.saved_rules)

    @app_commands.command(description="Open a tournament for up to 64 players")
    @app_commands.describe(
        name="What to call it",
        variant="Which game",
        preset="A ready-made set of rules for it",
        rules="House rules that this server has saved",
        table_size=f"The most players at one table ({USUAL_TABLE} if you don't say)",
        turn_seconds="How long each turn lasts",
        when="When it starts by itself: friday 8pm, tomorrow 20:00, in 2 hours",
    )
    @app_commands.choices(variant=GAMES, preset=PRESET_CHOICES)
    async def tournament(
        self,
        interaction: Interaction,
        name: Name = entries.USUAL_NAME,
        variant: str | None = None,
        preset: str | None = None,
        rules: str | None = None,
        table_size: Range[int, SMALLEST_TABLE, LARGEST_TABLE] = USUAL_TABLE,
        turn_seconds: Turn | None = None,
        when: When | None = None,
    ) -> None:
        async with answering(self.services, interaction) as request:
            chosen = request.server.starting_rules(rules, variant, preset, turn_seconds)
            await actions.tournament.open_sign_up(request, name, chosen, table_size, when)

    tournament.autocomplete("rules")(Commands.saved_rules)

    @night.autocomplete("when")
    @tournament.autocomplete("when")
    async def _readings(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        zone = self.services.servers[interaction.guild_id].zone
        found = suggestions(typed, self.services.tasks.now(), zone).items()
        return [Choice(name=label, value=text) for label, text in found if len(text) <= LONGEST]
