"""Each session's messages, and finding them by id, channel or server."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import partial

import discord

from bot.chat.live_message import LiveMessage
from bot.outages import Outages
from bot.session import BaseSession, News


class Publisher(ABC):
    """All the messages that show one session."""

    session: BaseSession
    live: LiveMessage

    @abstractmethod
    def hear(self, news: News) -> None:
        """Its session has changed, so each message looks at whether it is behind."""

    @abstractmethod
    def stale(self) -> bool:
        """Whether any of its messages needs a request."""

    @abstractmethod
    def retry_now(self) -> None:
        """Try again at once, since whatever failed may have been mended."""

    @abstractmethod
    def has_player(self, user_id: int) -> bool:
        """Whether they take part, and have not asked to be forgotten."""

    @abstractmethod
    async def reword(self) -> None:
        """One of its readers has changed language."""

    @abstractmethod
    def count_message(self, message_id: int) -> None:
        """A new message in its channel pushes its own further up."""

    @abstractmethod
    def note_restart(self) -> None:
        """The bot has restarted, and may have sent a message without saving its id."""

    @abstractmethod
    def leftovers(self) -> tuple[float, Callable[[discord.Message], bool]]:
        """After a backup is restored: since when to look, and which messages to delete."""


class Publishers:
    def __init__(self, outages: Outages) -> None:
        self._outages = outages
        self._by_id: dict[str, Publisher] = {}
        self._by_place: dict[tuple[str, int], list[Publisher]] = {}

    def __iter__(self) -> Iterator[Publisher]:
        return iter(list(self._by_id.values()))

    def find(self, session_id: str) -> Publisher | None:
        return self._by_id.get(session_id)

    def in_guild(self, guild_id: int) -> list[Publisher]:
        return list(self._by_place.get(("guild", guild_id), ()))

    def live_in(self, channel_id: int) -> list[Publisher]:
        return [p for p in self._by_place.get(("channel", channel_id), ()) if p.session.live]

    def ended_in(self, channel_id: int) -> list[Publisher]:
        """Those that are over, and have more to show."""
        return [p for p in self._by_place.get(("channel", channel_id), ()) if not p.session.live]

    def retry_now(self, guild_id: int) -> None:
        """Something in this server may have been mended."""
        for publisher in self.in_guild(guild_id):
            publisher.retry_now()

    def add(self, publisher: Publisher) -> None:
        session = publisher.session
        self._by_id[session.id] = publisher
        for place in _places(session):
            self._by_place.setdefault(place, []).append(publisher)
        session.subscribe(publisher.hear)
        session.subscribe(partial(self._drop_if_retired, session))
        if self._outages.is_out(session.guild_id):
            session.hold()

    def _drop_if_retired(self, session: BaseSession, _: News) -> None:
        if session.retired and (publisher := self._by_id.pop(session.id, None)):
            for place in _places(session):
                self._by_place[place].remove(publisher)
                if not self._by_place[place]:
                    del self._by_place[place]


def _places(session: BaseSession) -> tuple[tuple[str, int], ...]:
    return ("guild", session.guild_id), ("channel", session.channel_id)
