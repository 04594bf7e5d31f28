"""How a table reaches a player's DMs. It is provided from outside this package."""

from abc import ABC, abstractmethod

import discord

from bot.transport.channel import Channel


class Inboxes(ABC):
    @abstractmethod
    async def channel(self, user_id: int, guild_id: int) -> Channel | None:
        """None if the player gets no DMs."""

    @abstractmethod
    async def give_up(self, user_id: int, error: discord.HTTPException) -> bool:
        """Whether this refusal means that the player must do without the DM."""
