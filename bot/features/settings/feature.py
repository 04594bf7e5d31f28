import asyncio
from functools import partial
from typing import ClassVar

import discord

from bot import locales
from bot.chat.feature import Feature
from bot.chat.request import Request
from bot.chat.services import Services
from bot.common import zones
from bot.features.settings import droid_talk
from bot.features.settings.commands import ServerCommands, UserCommands
from bot.features.settings.languages import Languages
from bot.features.settings.messages.inboxes import UserInboxes
from bot.features.settings.messages.rewording import reword_server, reword_user
from bot.features.settings.servers import Servers
from bot.features.settings.users import Users
from bot.tables.registry import Registry


class SettingsFeature(Feature):
    COMMANDS = (UserCommands,)
    ADMIN_COMMANDS = (ServerCommands,)
    SERVER_TABLES = ("servers",)
    ANONYMOUS_TABLES = ("servers",)
    USER_ROWS: ClassVar = {"users": "user_id = ?"}

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._servers = services.add(Servers(services.database))
        self._users = services.add(Users(services.database))
        self._inboxes = services.add(UserInboxes(self._users, services.transport))
        self._languages = services.add(Languages(self._servers, self._users, self._preferred_by))

    def _preferred_by(self, guild_id: int) -> str | None:
        guild = self.services.client.get_guild(guild_id)
        return guild.preferred_locale.value if guild and not guild.unavailable else None

    async def load(self) -> None:
        await self._servers.load()
        await self._users.load()
        for language in locales.LANGUAGES:  # At its first use, each would hold up every table.
            await asyncio.to_thread(locales.reader, language)
        await asyncio.to_thread(zones.load)
        self.services[Registry].markers.append(partial(droid_talk.mark, self._servers))

    async def after_request(self, request: Request) -> None:
        user_id, channel_id = request.user.id, request.channel_id
        # No timer will write to somebody who has only looked around, so nothing of theirs is kept.
        here = self.services.publishers.live_in(channel_id)
        plays = user_id in self._users or any(each.has_player(user_id) for each in here)
        if plays and await self._languages.save_user(user_id, request.interaction.guild_id):
            await reword_user(self.services, user_id)
        await self._inboxes.mention_if_closed(user_id, request.reply)

    async def note_server(self, guild: discord.Guild) -> None:
        locale = self._preferred_by(guild.id)
        if locale and await self._languages.save_server(guild.id, locale):
            reword_server(self.services, guild.id)

    async def forget_user(self, user_id: int) -> int:
        self._languages.forget(user_id)
        await self._users.delete(user_id)
        return 0

    async def forget_server(self, guild_id: int) -> None:
        await self._servers.delete(guild_id)
