"""Whether each player can be sent a DM, and where."""

import logging
from dataclasses import replace

import discord

from bot.common.refusal import Refusal
from bot.features.settings.users import Users
from bot.screens.screen import Screen
from bot.screens.text import countdown
from bot.tables.messages.dm import Inboxes
from bot.timekeeping import DAY
from bot.transport import errors
from bot.transport.allowance import Allowance
from bot.transport.channel import Channel
from bot.transport.reply import Reply
from bot.transport.transport import Transport
from sabacc.sentences import Sentence

log = logging.getLogger(__name__)

OPENED_AT_ONCE, OPENED_A_SECOND = 8, 1 / 2
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 4, 1 / 60  # for a DM, by one user
BOOKED_FOR, QUARANTINE = 60, DAY  # seconds

_QUARANTINED = (
    "Discord has quarantined this bot (20026), so it opens no new DMs for a day. Play goes on, "
    "with hands in the channel. To have it lifted, appeal to Discord's developer support"
)
_CLOSED = Sentence(
    "I can't DM you, so use **My hand** to see your cards. "
    "If you open your DMs later, `/sabacc dms` turns them back on."
)
_HOW_TO_OPEN = Sentence(
    "This is played in a DM, and Discord won't let me send you one. Press this server's name, "
    "turn on **Direct Messages** (on a computer, under **Privacy Settings**), and try again."
)
_CANNOT_OPEN = Sentence(
    "This is played in a DM, and I can't send you one just now. "
    "Press my name, send me a message, and use `/sabacc help` there."
)
_NOT_YET = Sentence(
    "This is played in a DM, and I can send you one {when}. "
    "Or press my name, send me a message, and use `/sabacc help` there."
)


class UserInboxes(Inboxes):
    def __init__(self, users: Users, transport: Transport) -> None:
        self._users = users
        self._transport = transport
        self._openings = Allowance(transport.tasks.now)
        self._requests = Allowance(transport.tasks.now)
        self._booked: dict[int, float] = {}  # by user: when their DM may be opened
        self._quarantined_until = 0.0

    async def channel(self, user_id: int, guild_id: int) -> Channel | None:
        if self._users[user_id].dms != "on":
            return None
        return await self._open(user_id, guild_id)

    async def send_on_request(self, user_id: int, guild_id: int, screen: Screen, nonce: str) -> str:
        """Send what they asked for, whatever they have set. Returns a link, or refuses."""
        now = self._transport.tasks.now()
        if wait := self._requests.wait(user_id, REQUESTS_A_SECOND, REQUESTS_AT_ONCE):
            raise Refusal(_NOT_YET.filled(when=countdown(now + wait)))
        self._requests.spend(user_id, REQUESTS_A_SECOND)
        try:
            if (channel := await self._open(user_id, guild_id)) is None:
                raise Refusal(_CANNOT_OPEN)
            await channel.send(screen, nonce)
        except errors.NotYet as busy:
            raise Refusal(_NOT_YET.filled(when=countdown(now + busy.seconds))) from None
        except errors.FAULTS as error:
            self._note_if_quarantined(error)
            closed = errors.code(error) in errors.DMS_CLOSED
            raise Refusal(_HOW_TO_OPEN if closed else _CANNOT_OPEN) from None
        return f"https://discord.com/channels/@me/{self._users[user_id].dm_channel}"

    async def _open(self, user_id: int, guild_id: int) -> Channel | None:
        if (channel_id := self._users[user_id].dm_channel) is None:
            if self._transport.tasks.now() < self._quarantined_until:
                return None
            self._wait_to_open(user_id)
            channel_id = await self._transport.open_dm(user_id, guild_id)
            await self._users.change(user_id, lambda user: replace(user, dm_channel=channel_id))
        return self._channel(channel_id, user_id, guild_id)

    def turned_off(self, user_id: int, guild_id: int) -> Channel | None:
        user = self._users[user_id]
        if user.dms != "off" or user.dm_channel is None:
            return None
        return self._channel(user.dm_channel, user_id, guild_id)

    def _channel(self, channel_id: int, user_id: int, guild_id: int) -> Channel:
        return self._transport.channel(channel_id, guild_id, urgent=lambda: False, user_id=user_id)

    def _wait_to_open(self, user_id: int) -> None:
        """Discord takes a burst of new DMs for spam."""
        now = self._transport.tasks.now()
        if user_id not in self._booked:
            self._booked = {user: at for user, at in self._booked.items() if at > now - BOOKED_FOR}
            self._booked[user_id] = now + self._openings.wait(None, OPENED_A_SECOND, OPENED_AT_ONCE)
            self._openings.spend(None, OPENED_A_SECOND)
        if (wait := self._booked[user_id] - now) > 0.01:
            raise errors.NotYet(wait)
        del self._booked[user_id]

    async def give_up(self, user_id: int, error: discord.HTTPException) -> bool:
        if error.code in errors.DMS_CLOSED:
            await self._users.set_dms(user_id, "closed")
        self._note_if_quarantined(error)
        return error.code in (*errors.DMS_CLOSED, errors.QUARANTINED)

    def _note_if_quarantined(self, error: BaseException) -> None:
        now = self._transport.tasks.now()
        if errors.code(error) == errors.QUARANTINED and now >= self._quarantined_until:
            log.warning(_QUARANTINED)
            self._quarantined_until = now + QUARANTINE

    async def mention_if_closed(self, user_id: int, reply: Reply) -> None:
        if self._users[user_id].dms == "closed" and reply.can_follow_up:
            before = await self._users.set_dms(user_id, "told")
            if before.dms == "closed":  # Of two requests at once, only one tells them.
                await reply.say(_CLOSED)
