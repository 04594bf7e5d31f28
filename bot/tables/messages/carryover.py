"""What one table of a series leaves for the next, so that its players need press nothing."""

from collections.abc import Callable

from cachetools import TTLCache

from bot.transport.channel import created_at
from bot.transport.reply import TOKEN_LIFE, Reply

MOST_KEPT = 10_000
DM_LIFE = 45 * 60  # Discord throttles edits to a message that is over an hour old.


class Carryover:
    """A restart forgets it. Players then press My hand, and get a new DM."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._tokens: TTLCache[tuple[int, int], Reply] = TTLCache(MOST_KEPT, TOKEN_LIFE, now)
        self._dms: TTLCache[tuple[str, int], int] = TTLCache(MOST_KEPT, DM_LIFE, now)
        self._takers: TTLCache[int, str] = TTLCache(MOST_KEPT, DM_LIFE, now)  # tables, by DM

    def keep_token(self, channel_id: int, user_id: int, reply: Reply) -> None:
        self._tokens[channel_id, user_id] = reply

    def token(self, channel_id: int, user_id: int) -> Reply | None:
        return self._tokens.get((channel_id, user_id))

    def keep_dm(self, series: str, user_id: int, message_id: int | None) -> None:
        self._dms[series, user_id] = message_id or 0

    def take_dm(self, series: str, user_id: int, table_id: str) -> int | None:
        """The id of the DM that showed the user's last hand, if it can be edited for a match."""
        message_id = self._dms.get((series, user_id))
        if not message_id or self._now() - created_at(message_id) >= DM_LIFE:
            return None
        self._takers[message_id] = table_id
        return message_id

    def is_taken_from(self, table_id: str, message_id: int | None) -> bool:
        return self._takers.get(message_id or 0, table_id) != table_id
