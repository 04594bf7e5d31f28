"""Beyond one match: tournaments, stats, leaderboards and history."""

from typing import cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat import actions
from bot.chat.commands.common import GAMES, PRESET_CHOICES, Commands, Name, Turn
from bot.chat.visit import visiting
from bot.render import standings as render
from bot.render.history import label
from bot.store import results
from bot.store.database import StoreError
from bot.tables import standings
from bot.tables.history import Reader, recent
from bot.tournaments.signup import LARGEST_TABLE, SMALLEST_TABLE, USUAL_TABLE


class NightCommands(Commands):
    @app_commands.command(description="Open a tournament for up to 64 players")
    @app_commands.describe(
        name="What to call it",
        variant="Which game",
        preset="A ready-made set of rules for it",
        rules="House rules that this server has saved",
        table_size=f"The most players at one table ({USUAL_TABLE} if you don't say)",
        turn_seconds="How long each turn lasts",
    )
    @app_commands.choices(variant=GAMES, preset=PRESET_CHOICES)
    async def tournament(
        self,
        interaction: Interaction,
        name: Name = "Sabacc tournament",
        variant: str | None = None,
        preset: str | None = None,
        rules: str | None = None,
        table_size: Range[int, SMALLEST_TABLE, LARGEST_TABLE] = USUAL_TABLE,
        turn_seconds: Turn | None = None,
    ) -> None:
        async with visiting(self.cantina, interaction) as visit:
            chosen = visit.server.starting_rules(rules, variant, preset, turn_seconds)
            await actions.tournament.open_sign_up(visit, name, chosen, table_size)

    tournament.autocomplete("rules")(Commands.saved_rules)

    @app_commands.command(description="See a player's matches, wins and best hands")
    @app_commands.describe(player="Whose (yours, if you don't say)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with visiting(self.cantina, interaction) as visit:
            guild_id, _ = visit.require_server()
            user = player or interaction.user
            records = await results.records_of(self.cantina.services.database, guild_id, user.id)
            await visit.reply.whisper(render.stats(user.display_name, records))

    @app_commands.command(description="Post this server's best players")
    @app_commands.describe(
        variant="Which game (all of them, if you don't say)",
        period="Tonight, this month, or all time by rating (the usual)",
    )
    @app_commands.choices(
        variant=GAMES,
        period=[Choice(name=name, value=str(key)) for key, name in render.PERIODS.items()],
    )
    async def leaderboard(
        self, interaction: Interaction, variant: str | None = None, period: str = "all"
    ) -> None:
        async with visiting(self.cantina, interaction) as visit:
            guild_id, _ = visit.require_server()
            services, span = self.cantina.services, cast(standings.Period, period)
            now = services.tasks.now()
            boards = await standings.leaders(services.database, guild_id, variant, span, now)
            screen = render.leaderboard(span, boards)
            if await visit.reply.announce(screen) is None:
                await visit.reply.whisper(screen)

    @app_commands.command(description="Read a finished match hand by hand, in private")
    @app_commands.describe(match="Which one (the latest, if you don't say)")
    async def history(self, interaction: Interaction, match: str | None = None) -> None:
        async with visiting(self.cantina, interaction) as visit:
            await actions.history.tell(visit, match)

    @history.autocomplete("match")
    async def _matches(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        reader = Reader(interaction.user.id, interaction.guild_id or 0, interaction.channel_id or 0)
        try:
            tables = await recent(self.cantina.services.database, reader)
        except StoreError:
            return []
        choices = (Choice(name=label(table), value=table.id) for table in tables)
        return [choice for choice in choices if typed.casefold() in choice.name.casefold()]
