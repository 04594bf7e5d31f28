from typing import ClassVar

import aiosqlite

from bot.chat.feature import Feature
from bot.features.settings.servers import Servers
from bot.features.standings import summaries
from bot.features.standings.commands import RecordAdminCommands, RecordCommands
from bot.features.standings.queries import alone, results, unranking
from bot.tables.draft import Draft
from bot.tables.registry import Registry


class StandingsFeature(Feature):
    COMMANDS = (RecordCommands,)
    ADMIN_COMMANDS = (RecordAdminCommands,)
    SERVER_TABLES = "contests", "seasons", "season_titles", "players", "months", *unranking.TOTALS
    USER_ROWS: ClassVar = dict.fromkeys(alone.TABLES, "user_id = ?")
    ANONYMOUS_TABLES = "contests", "seasons", *unranking.USER_TABLES, *unranking.TOTALS

    async def load(self) -> None:
        self.services[Registry].recorders.append(self._record)

    async def _record(self, db: aiosqlite.Connection, draft: Draft) -> None:
        await summaries.record(db, draft, self.services[Servers][draft.table.guild_id].zone)

    async def forget_user(self, user_id: int) -> int:
        database, now = self.services.database, self.services.tasks.now()
        for guild_id in await unranking.servers_of(database, user_id):
            month = results.month_of(now, self.services[Servers][guild_id].zone)
            await unranking.in_server(database, guild_id, user_id, month)
        return 0
