"""What a table's two kinds of DM share: reaching the player, and the saved record."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from zlib import crc32

import discord

from bot.tables.messages.context import TableContext
from bot.tables.messages.record import SentHand
from bot.transport import errors
from bot.transport.channel import Channel


class Inboxes(ABC):
    """How a table reaches its players' DMs. A feature provides it."""

    @abstractmethod
    async def channel(self, user_id: int, guild_id: int) -> Channel | None:
        """None if the player gets no DMs."""

    @abstractmethod
    def turned_off(self, user_id: int, guild_id: int) -> Channel | None:
        """The channel of a player who has turned DMs off, only for taking one back."""

    @abstractmethod
    async def give_up(self, user_id: int, error: discord.HTTPException) -> bool:
        """Whether this refusal means that the player must do without the DM."""


@dataclass(slots=True)
class Dm:
    """One player's DM from one table."""

    context: TableContext
    inboxes: Inboxes
    user_id: int
    on_outcome: Callable[[], None]  # called when it has caught up, or has failed
    shown: SentHand = field(init=False)
    _seat: int = field(init=False)

    def __post_init__(self) -> None:
        self._seat = self.context.seat_of(self.user_id)
        self.shown = self.context.record.dms.get(self._seat) or SentHand(message_id=self._earlier())

    def _earlier(self) -> int | None:
        table, carryover = self.context.table, self.context.carryover
        series = table.policy.series
        return carryover.take_dm(series, self.user_id, table.id) if series else None

    async def channel(self) -> Channel | None:
        return await self.inboxes.channel(self.user_id, self.context.table.guild_id)

    def turned_off(self) -> Channel | None:
        return self.inboxes.turned_off(self.user_id, self.context.table.guild_id)

    def nonce(self, news: str) -> str:
        return f"{self.context.table.id}p{crc32(f'{self._seat} {news}'.encode()):x}"

    async def is_given_up(self, error: discord.HTTPException) -> bool:
        closed = await self.inboxes.give_up(self.user_id, error)
        return closed or (errors.refused(error) and not self.context.table.live)

    async def keep(self, due: SentHand) -> None:
        is_new = due.message_id not in (None, self.shown.message_id)
        self.shown = self.context.record.dms[self._seat] = due
        if series := self.context.table.policy.series:
            self.context.carryover.keep_dm(series, self.user_id, due.message_id)
        if is_new:
            await self.context.save()
        else:
            self.context.save_soon()
