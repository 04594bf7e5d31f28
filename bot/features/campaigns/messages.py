"""Settling rolls as their time runs out, and taking the buttons off those that are settled."""

import asyncio
import logging

from bot.chat.mirror import Mirror
from bot.features.campaigns import queries as store
from bot.features.campaigns.registry import Campaigns, roll_from
from bot.features.campaigns.screens.roll import roll_screen
from bot.outages import Outages
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tasks import Timer
from bot.transport import errors
from bot.transport.transport import Transport

log = logging.getLogger(__name__)

TRY_AGAIN = 60  # seconds, after the database has failed


class RollMessages(Mirror):
    """One for them all, so that in an outage they make one request at each try."""

    def __init__(
        self, campaigns: Campaigns, database: Database, transport: Transport, outages: Outages
    ) -> None:
        super().__init__(transport.tasks, "Rolls")
        self._campaigns = campaigns
        self._database = database
        self._transport = transport
        self._outages = outages
        self._timer = Timer(transport.tasks, self._settle)
        self._behind: dict[str, tuple[store.RollRow, int, int]] = {}  # with channel and message
        self._settling = asyncio.Lock()
        outages.subscribe(self.look_again)

    def look_again(self) -> None:
        """A roll may have been made or settled, or have had its time changed."""
        self._tasks.start(self._settle())

    async def posted(self, roll_id: str, channel_id: int, message_id: int) -> None:
        try:
            await store.note_buttons(self._database, roll_id, channel_id, message_id)
        except StoreError as error:  # The roll stands, and a click would mend its message.
            log.warning("Roll %s: its message was not noted: %s", roll_id, error)

    async def _settle(self) -> None:
        async with self._settling:
            try:
                due = await self._campaigns.settle_overdue()
                for found in await store.settled_with_buttons(self._database):
                    self._behind.setdefault(found[0].id, found)
            except StoreError as error:
                log.warning("Rolls could not be settled this time: %s", error)
                due = self._tasks.now() + TRY_AGAIN
            self._timer.set(due)
            self._outages.watch(self, due)
        self.wake()

    def stale(self) -> bool:
        return bool(self._behind)

    async def step(self) -> None:
        # To the back, so that one which keeps failing holds up no other.
        row, channel_id, message_id = found = self._behind.pop(next(iter(self._behind)))
        self._behind[row.id] = found
        try:
            channel = self._transport.channel(channel_id, row.guild_id, lambda: False)
            await channel.edit(message_id, roll_screen(roll_from(row)))
        except errors.FAULTS as error:
            if not errors.refused(error):
                raise
        except ValueError as error:
            log.warning("Roll %s keeps its buttons: %s", row.id, error)
        await store.note_buttons_gone(self._database, row.id)
        del self._behind[row.id]
