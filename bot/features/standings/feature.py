"""Standings, as one of the bot's features."""

from bot.chat.feature import Feature
from bot.features.standings.commands import RecordAdminCommands, RecordCommands
from bot.features.standings.queries import results, unranking
from bot.tables.registry import Registry


class StandingsFeature(Feature):
    COMMANDS = (RecordCommands,)
    ADMIN_COMMANDS = (RecordAdminCommands,)
    SERVER_TABLES = "contests", "seasons", "season_titles", "players", "months"

    async def load(self) -> None:
        self.services[Registry].recorders.append(results.add)

    async def forget_user(self, user_id: int) -> int:
        await unranking.everywhere(self.services.database, user_id, self.services.tasks.now())
        return 0
