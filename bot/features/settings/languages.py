"""Whose language each message is in."""

from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache

from bot import locales
from bot.features.settings.servers import Servers
from bot.features.settings.users import Users
from bot.locales import SOURCE_LANGUAGE, language_for
from sabacc.sentences import Reader

MOST_UNSAVED = 10_000


class Languages:
    """Discord's locales are stored too, since a timer has no interaction to read one from."""

    def __init__(
        self, servers: Servers, users: Users, preferred_by: Callable[[int], str | None]
    ) -> None:
        self._servers, self._users = servers, users
        self._preferred_by = preferred_by  # a server, if Discord has described it yet
        self._unsaved = LRUCache[int, str](MOST_UNSAVED)  # locales, by user

    def reader_for(self, guild_id: int | None, user_id: int | None) -> Reader:
        """Give a `user_id` if only that user sees the message."""
        own = self._of_user(user_id) if user_id else None
        return locales.reader(own or self.of_server(guild_id))

    def of_server(self, guild_id: int | None) -> str:
        server = self._servers[guild_id]
        if chosen := language_for(server.language):
            return chosen
        preferred = self._preferred_by(guild_id) if guild_id else None
        return language_for(preferred or server.locale) or SOURCE_LANGUAGE

    def _of_user(self, user_id: int) -> str | None:
        user = self._users[user_id]
        return language_for(user.language) or language_for(self._unsaved.get(user_id, user.locale))

    def note_user(self, user_id: int, locale: str) -> None:
        """It holds at once. Saving comes after the answer, which must not wait for the disk."""
        if locale != self._unsaved.get(user_id, self._users[user_id].locale):
            self._unsaved[user_id] = locale

    async def save_user(self, user_id: int, guild_id: int | None) -> bool:
        """Whether messages that they already have may now be in the wrong language."""
        if (locale := self._unsaved.get(user_id)) is None:
            return False
        before = await self._users.change(user_id, lambda user: replace(user, locale=locale))
        if self._unsaved.get(user_id) == locale:
            del self._unsaved[user_id]
        usual = self.of_server(guild_id) if guild_id else None
        return (language_for(before.locale) or usual) != (language_for(locale) or usual)

    async def save_server(self, guild_id: int, locale: str) -> bool:
        """Whether its locale has changed."""
        if changed := locale != self._servers[guild_id].locale:
            await self._servers.change(guild_id, lambda server: replace(server, locale=locale))
        return changed

    def forget(self, user_id: int) -> None:
        self._unsaved.pop(user_id, None)
