"""One user's command or click."""

from dataclasses import dataclass

import discord

from bot.chat.services import Services
from bot.common import names
from bot.common.names import User
from bot.screens.screen import Screen
from bot.transport.reply import Ephemeral, Reply
from sabacc.sentences import Reader


@dataclass(slots=True)
class Request:
    services: Services
    interaction: discord.Interaction
    reply: Reply
    user: User
    about: str  # for the log

    @property
    def channel_id(self) -> int:
        """Discord names one for every command and click, though discord.py's type allows none."""
        return self.interaction.channel_id or 0

    @property
    def reader(self) -> Reader:
        return self.reply.reader

    async def show_privately(self, screen: Screen) -> Ephemeral:
        """As `reply.privately`, for a screen whose pictures may be unwanted or not allowed."""
        guild_id = self.interaction.guild_id
        pictures = self.services.transport.pictures(guild_id, self.user.id)
        pictures.permitted = guild_id is None or self.interaction.app_permissions.attach_files
        return await pictures.show(screen, self.reply.privately)


def name_of(user: discord.User | discord.Member) -> str:
    return user.display_name if names.is_visible(user.display_name) else user.name
