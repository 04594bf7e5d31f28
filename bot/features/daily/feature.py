from contextlib import suppress
from typing import ClassVar

import aiosqlite

from bot.chat.feature import Feature
from bot.chat.services import Services
from bot.features.daily import messages, queries
from bot.features.daily.commands import DailyCommand
from bot.features.daily.deal import day_of
from bot.features.daily.dealer import Dealer
from bot.features.daily.policy import Daily
from bot.tables import queries as tables
from bot.tables import stored
from bot.tables.draft import Draft
from bot.tables.registry import Registry
from bot.timekeeping import DAY

KEEP_RESULTS = 30 * DAY
_OLD = f"day < ? / {DAY}", KEEP_RESULTS


class DailyFeature(Feature):
    COMMANDS = (DailyCommand,)
    SERVER_TABLES = ("daily_shares",)
    USER_ROWS: ClassVar = dict.fromkeys(
        ("daily_tries", "daily_streaks", "daily_shares"), "user_id = ?"
    )
    ANONYMOUS_TABLES = ("daily_deals",)
    OLD_ROWS: ClassVar = dict.fromkeys(("daily_deals", "daily_tries", "daily_shares"), _OLD)

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._dealer = services.add(Dealer(services.database))

    async def rewind(self) -> None:
        """Tries made since the backup are lost, so nobody may be dealt their cards again."""
        database = self.services.database
        await self._dealer.start_afresh()
        for row, _ in await tables.with_messages(database):
            with suppress(ValueError):
                table = stored.table_from(row)
                if table.live and isinstance(table.policy, Daily):
                    await queries.delete_try(database, table.host_id, table.policy.day)
                    draft = Draft(table, row.changed_at)
                    draft.enter("closed", "called")
                    await tables.save(database, stored.to_save(draft, table))

    async def load(self) -> None:
        self.services[Registry].recorders.append(_record)

    async def on_ready(self) -> None:
        await messages.finish_sharing(self.services)

    async def forget_user(self, user_id: int) -> int:
        today = day_of(self.services.tasks.now())
        if await queries.try_of(self.services.database, user_id, today):
            await self._dealer.note_forgotten(user_id, today)
        return 0

    async def clear_up(self) -> None:
        today, forgotten = day_of(self.services.tasks.now()), self._dealer.forgotten
        self._dealer.forgotten = {user: day for user, day in forgotten.items() if day == today}
        await messages.finish_sharing(self.services)

    async def note_unranked(self, guild_id: int, user_id: int) -> None:
        await queries.unlist(self.services.database, guild_id, user_id)


async def _record(db: aiosqlite.Connection, draft: Draft) -> None:
    table, policy = draft.table, draft.table.policy
    if isinstance(policy, Daily):
        streak = await queries.end_try(db, table.host_id, policy.outcome(table))
        # A try may be finished days late, when its streak has already lapsed.
        policy.streak, policy.best_streak = streak.on(day_of(draft.now)), streak.best
