"""After a restore: deleting the messages sent since the backup, as they will be sent again."""

from collections.abc import Callable

import discord

from bot.chat.mirror import Mirror
from bot.chat.services import Services
from bot.session import BaseSession
from bot.transport.channel import created_at

RESTORED_AT = "restored at"  # the key under which the time is stored, until this is done
MOST_READ = 1000  # messages in a channel


class Leftovers(Mirror):
    def __init__(self, services: Services) -> None:
        super().__init__(services.tasks, "Messages from after the backup")
        self._services = services
        self._restored_at = 0.0
        self._to_check: list[tuple[BaseSession, float, Callable[[discord.Message], bool]]] = []

    async def load(self) -> None:
        self._restored_at = float(await self._services.database.recall(RESTORED_AT) or 0)
        if self._restored_at:
            self._to_check = [(p.session, *p.leftovers()) for p in self._services.publishers]

    def stale(self) -> bool:
        return bool(self._restored_at)

    async def step(self) -> None:
        if not self._to_check:
            await self._services.database.remember(RESTORED_AT, "")
            self._restored_at = 0
            return
        owner, since, is_left_over = self._to_check[-1]
        guild_id = owner.guild_id or None
        channel = self._services.transport.channel(owner.channel_id, guild_id, lambda: False)
        for message in await channel.own_messages(since, MOST_READ):
            if created_at(message.id) <= self._restored_at and is_left_over(message):
                await channel.delete(message.id)
        self._to_check.pop()
