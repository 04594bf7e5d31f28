"""What matches leave behind: stats, leaderboards and history."""

from typing import cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat import actions, places
from bot.chat.commands import GAMES, MOST_CHOICES, Commands
from bot.chat.request import answering
from bot.features.history.screens import labels
from bot.features.history.stories import Reader, recent
from bot.features.standings import boards as standings
from bot.features.standings.queries import results, seasons
from bot.features.standings.screens import players as render
from bot.store.faults import StoreError
from bot.tables import presence
from bot.tables.typed.text import tidy


class RecordCommands(Commands):
    @app_commands.command(description="See a player's wins, titles and best hands")
    @app_commands.describe(player="Whose (yours, if you don't say)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with answering(self.services, interaction) as request:
            guild_id, _ = places.require_server(request)
            user = player or interaction.user
            records = await results.records_of(self.services.database, guild_id, user.id)
            titles = await seasons.titles_of(self.services.database, guild_id, user.id)
            await request.reply.whisper(render.stats(presence.name_of(user), records, titles))

    @app_commands.command(description="Post this server's best players")
    @app_commands.describe(
        variant="Which game (all of them, if you don't say)",
        period="Tonight, this month, this season, or all time by rating (the usual)",
        past="An earlier night, tournament, month or season",
    )
    @app_commands.choices(
        variant=GAMES,
        period=[
            *(Choice(name=name, value=str(key)) for key, name in render.PERIODS.items()),
            Choice(name="This season", value="season"),
        ],
    )
    async def leaderboard(
        self,
        interaction: Interaction,
        variant: str | None = None,
        period: str = "all",
        past: Range[str, 1, 100] | None = None,
    ) -> None:
        async with answering(self.services, interaction) as request:
            guild_id, _ = places.require_server(request)
            services, span = self.services, cast(standings.Period, period)
            if past is not None:
                screen = await actions.seasons.past_page(request, past, variant)
            elif period == "season":
                screen = await actions.seasons.season_so_far(request, variant)
            else:
                now = services.tasks.now()
                month = results.month_of(now, request.server.zone)
                boards = await standings.leaders(
                    services.database, guild_id, variant, span, now, month
                )
                screen = render.leaderboard(span, boards)
            await request.reply.announce_or_whisper(screen)

    @leaderboard.autocomplete("past")
    async def _past(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            found = await standings.past(self.services.database, interaction.guild_id or 0)
        except StoreError:
            return []
        zone = self.services.servers[interaction.guild_id].zone
        labels = actions.seasons.labelled(found, typed, zone).items()
        return [Choice(name=label, value=key) for key, label in labels][:MOST_CHOICES]

    @app_commands.command(description="Read a finished match hand by hand, in private")
    @app_commands.describe(match="Which one (the latest, if you don't say)")
    async def history(self, interaction: Interaction, match: str | None = None) -> None:
        async with answering(self.services, interaction) as request:
            await actions.history.look_up(request, match)

    @history.autocomplete("match")
    async def _matches(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        reader = Reader(interaction.user.id, interaction.guild_id or 0, interaction.channel_id or 0)
        try:
            tables = await recent(self.services.database, reader)
        except StoreError:
            return []
        found = labels(tables, self.services.servers[interaction.guild_id].zone).items()
        return [Choice(name=label, value=key) for key, label in found if tidy(typed) in tidy(label)]
