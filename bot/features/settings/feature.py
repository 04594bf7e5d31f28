from functools import partial
from typing import ClassVar

from bot.chat.feature import Feature
from bot.chat.request import Request
from bot.chat.services import Services
from bot.features.settings import droid_talk
from bot.features.settings.commands import ServerCommands, UserCommands
from bot.features.settings.messages import UserInboxes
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

    async def load(self) -> None:
        await self._servers.load()
        await self._users.load()
        self.services[Registry].markers.append(partial(droid_talk.mark, self._servers))

    async def after_request(self, request: Request) -> None:
        await self._inboxes.mention_if_closed(request.user.id, request.reply)

    async def forget_user(self, user_id: int) -> int:
        await self._users.delete(user_id)
        return 0

    async def forget_server(self, guild_id: int) -> None:
        await self._servers.delete(guild_id)
