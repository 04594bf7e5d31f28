"""`/sabacc tournament`."""

from discord import Interaction, app_commands
from discord.app_commands import Range

from bot.chat.answering import answering
from bot.chat.commands import Name
from bot.features.gatherings.commands import GatheringCommands, When
from bot.features.settings.commands import OffersSavedRules
from bot.features.settings.places import server_of
from bot.features.tournaments import buttons, entries
from bot.features.tournaments.entries import LARGEST_TABLE, SMALLEST_TABLE, USUAL_TABLE
from bot.tables.commands.options import GAMES, PRESET_CHOICES, Turn


class TournamentCommand(GatheringCommands):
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
            chosen = server_of(request).starting_rules(rules, variant, preset, turn_seconds)
            await buttons.open_sign_up(request, name, chosen, table_size, when)

    tournament.autocomplete("rules")(OffersSavedRules.saved_rules)

    tournament.autocomplete("when")(GatheringCommands.readings)
