"""`/sabacc night`."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.answering import answering
from bot.chat.commands import Name
from bot.features.gatherings import buttons as gathering
from bot.features.gatherings import planning
from bot.features.gatherings.commands import GatheringCommands, When
from bot.features.nights import buttons, evening
from bot.features.nights.state import Night
from bot.features.settings.commands import OffersSavedRules
from bot.features.settings.places import server_of
from bot.tables.commands.options import GAMES, PRESET_CHOICES


class NightCommand(GatheringCommands):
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
            place = gathering.require_place(request, Night)
            chosen = server_of(request).starting_rules(rules, variant, preset, None)
            planned, minutes = planning.plan_night(request, when, minutes, role, weekly=weekly)
            now = self.services.tasks.now()
            night = evening.new_night(place, request.user, name, chosen, minutes, planned, now)
            await buttons.announce(request, night)

    night.autocomplete("rules")(OffersSavedRules.saved_rules)

    night.autocomplete("when")(GatheringCommands.readings)
