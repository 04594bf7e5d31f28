"""After a restore: deleting the messages sent since the backup, as they will be sent again."""

from collections.abc import Callable

import discord

from bot.chat.mirror import Mirror
from bot.chat.publishers import Publishers
from bot.session import BaseSession
from bot.store.database import Database
from bot.transport.channel import created_at
from bot.transport.transport import Transport

RESTORED_AT = "restored at"  # the key under which the time is stored, until this is done
MOST_READ = 1000  # messages in a channel


class Leftovers(Mirror):
    def __init__(self, database: Database, transport: Transport, publishers: Publishers) -> None:
        super().__init__(transport.tasks, "Messages from after the backup")
        self._database = database
        self._transport = transport
        self._publishers = publishers
        self._restored_at = 0.0
        self._unswept: list[tuple[BaseSession, float, Callable[[discord.Message], bool]]] = []

    async def load(self) -> None:
        self._restored_at = float(await self._database.recall(RESTORED_AT) or 0)
        if self._restored_at:
            self._unswept = [(p.session, *p.leftovers()) for p in self._publishers]

    def stale(self) -> bool:
        return bool(self._restored_at)

    async def step(self) -> None:
        if not self._unswept:
            await self._database.remember(RESTORED_AT, "")
            self._restored_at = 0
            return
        owner, since, is_left_over = self._unswept[-1]
        channel = self._transport.channel(owner.channel_id, owner.guild_id or None, lambda: False)
        for message in await channel.own_messages(since, MOST_READ):
            if created_at(message.id) <= self._restored_at and is_left_over(message):
                await channel.delete(message.id)
        self._unswept.pop()
