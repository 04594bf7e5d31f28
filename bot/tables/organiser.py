"""How tables' commands reach a feature that opens tables for its own players."""

from abc import ABC, abstractmethod

from bot.chat.request import Request
from bot.common.names import User
from bot.tables.table import Table
from sabacc.sentences import Text


class Organiser(ABC):
    """A table's commands ask it first. A method that returns True has answered the request."""

    @abstractmethod
    def known_at(self, table: Table, user: User) -> User:
        """The user, under the name that they go by at this table."""

    @abstractmethod
    def whereabouts(self, request: Request) -> Text:
        """Where the user stands, if they are one of its players and have no seat here."""

    @abstractmethod
    async def show_hand(self, request: Request) -> bool: ...

    @abstractmethod
    async def repost(self, request: Request) -> bool: ...

    @abstractmethod
    async def leave(self, request: Request) -> bool: ...

    @abstractmethod
    async def kick(self, request: Request, user_id: int) -> bool: ...

    @abstractmethod
    async def note_stopped(self, table: Table, user: User) -> Text:
        """The user has ended a match, or paused another's. Returns the penalty, in words."""
