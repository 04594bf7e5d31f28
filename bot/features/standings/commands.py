"""What matches leave behind: stats, leaderboards and seasons."""

import re
from typing import cast

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Range

from bot.chat import places
from bot.chat.answering import answering
from bot.chat.commands import MOST_CHOICES, Commands
from bot.chat.request import name_of
from bot.common.refusal import Refusal
from bot.features.settings.places import server_of
from bot.features.settings.servers import Servers
from bot.features.standings import boards as standings
from bot.features.standings import buttons
from bot.features.standings.queries import results, seasons
from bot.features.standings.screens import players as render
from bot.features.standings.screens.players import confirm_unrank, pick_label
from bot.store.faults import StoreError
from bot.tables.commands.options import GAMES


class RecordCommands(Commands):
    @app_commands.command(description="See a player's wins, titles and best hands")
    @app_commands.describe(player="Whose (yours, if you don't say)")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with answering(self.services, interaction) as request:
            guild_id, _ = places.require_server(request)
            user = player or interaction.user
            records = await results.records_of(self.services.database, guild_id, user.id)
            titles = await seasons.titles_of(self.services.database, guild_id, user.id)
            await request.reply.whisper(render.stats(name_of(user), records, titles))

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
                screen = await buttons.past_page(request, past, variant)
            elif period == "season":
                screen = await buttons.season_so_far(request, variant)
            else:
                now = services.tasks.now()
                month = results.month_of(now, server_of(request).zone)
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
        zone = self.services[Servers][interaction.guild_id].zone
        labels = buttons.labelled(found, typed, zone).items()
        return [Choice(name=label, value=key) for key, label in labels][:MOST_CHOICES]


class RecordAdminCommands(Commands):
    @app_commands.command(description="Close the season with a champion, and start the next")
    async def season(self, interaction: Interaction) -> None:
        async with answering(self.services, interaction) as request:
            await buttons.ask_to_close(request)

    @app_commands.command(description="Take a player off this server's leaderboards")
    @app_commands.describe(player="Pick from the list, which has those who left the server too")
    async def unrank(self, interaction: Interaction, player: Range[str, 1, 100]) -> None:
        async with answering(self.services, interaction) as request:
            guild_id = places.require_admin(request)
            database, typed = self.services.database, _id(player)
            found = await results.ranked(database, guild_id, typed, -1)
            meant = [row for row in found if str(row[0]) == typed] or [
                row for row in found if row[1].casefold() == typed.casefold()
            ]
            if len(meant) != 1:
                who = "Several players here have" if meant else "Nobody with results here has"
                raise Refusal(f"{who} that name. Pick one from the list as you type.")
            await request.reply.whisper(confirm_unrank(*meant[0]))

    @unrank.autocomplete("player")
    async def _players(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        if interaction.guild_id is None or not interaction.permissions.manage_guild:
            return []
        database = self.services.database
        try:
            found = await results.ranked(database, interaction.guild_id, _id(typed), MOST_CHOICES)
        except StoreError:
            return []
        return [Choice(name=pick_label(*row), value=str(row[0])) for row in found]


def _id(typed: str) -> str:
    """The id in a mention or in a label from the list, or else the text itself."""
    found = re.fullmatch(r"<@!?(\d+)>|.* · ID (\d+)", typed.strip())
    return found[1] or found[2] if found else typed.strip()
