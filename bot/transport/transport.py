"""Requests under the bot's own token. `Reply` has those under an interaction's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import LRUCache

from bot.tasks import Tasks
from bot.transport import errors
from bot.transport.allowance import Allowance
from bot.transport.channel import Channel, created_at
from bot.transport.faces import Faces
from bot.transport.pictures import Pictures
from bot.transport.sender import Sender
from bot.transport.server_events import ServerEvents
from sabacc.sentences import Reader, Text

TRIES, TRIES_A_SECOND = 3, 1 / 30  # at private threads, by one user
MOST_KEPT = 10_000


@dataclass(eq=False)
class Transport:
    _client: discord.Client
    sender: Sender
    tasks: Tasks
    _wants_pictures: Callable[[int | None, int | None], bool]
    reader_for: Callable[[int | None, int | None], Reader]  # a server, and a user if it is private

    def __post_init__(self) -> None:
        self.faces = Faces(self.tasks)
        self._tries = Allowance(self.tasks.now)
        self._just_joined = LRUCache[int, None](MOST_KEPT)  # threads
        self._slow_uploads = LRUCache[int | None, float](MOST_KEPT)

    def pictures(self, guild_id: int | None, user_id: int | None = None) -> Pictures:
        """Give a `user_id` if only that user sees the messages."""
        wanted, reader_for, now = self._wants_pictures, self.reader_for, self.tasks.now
        return Pictures(guild_id, wanted, reader_for, now, self._slow_uploads, self.faces, user_id)

    def note_face(self, user: discord.User | discord.Member, guild_id: int | None) -> None:
        """Nobody is drawn in a server that has turned pictures off."""
        if self._wants_pictures(guild_id, None):
            self.faces.note(user)

    def channel(
        self,
        channel_id: int,
        guild_id: int | None,
        urgent: Callable[[], bool] = lambda: True,
        user_id: int | None = None,
    ) -> Channel:
        """For a DM, give its user, and the server whose share of the request budget it uses."""
        channel = self._client.get_partial_messageable(channel_id, guild_id=guild_id)
        pictures = self.pictures(guild_id, user_id)
        return Channel(
            channel, self._client, self.sender, pictures, urgent, self.reader_for, user_id
        )

    def server_name(self, guild_id: int) -> str:
        """Empty while the server is not in the cache."""
        guild = self._client.get_guild(guild_id)
        return (guild and guild.name) or ""

    def events(self, guild_id: int) -> ServerEvents:
        guild = self._client.get_guild(guild_id)
        return ServerEvents(guild, self.sender, self.reader_for(guild_id, None))

    async def may_ping(self, channel_id: int, user_id: int, role_id: int) -> bool:
        """Whether the user could ping the role there, as things stand now."""
        role = self._text_channel(channel_id).guild.get_role(role_id)
        if role is None or (found := await self.member(channel_id, user_id)) is None:
            return False
        return role.mentionable or found[1].mention_everyone

    async def member(
        self, channel_id: int, user_id: int
    ) -> tuple[discord.Member, discord.Permissions] | None:
        """With what they may do in the channel. None if they are not in its server."""
        channel = self._text_channel(channel_id)
        guild = channel.guild
        try:  # Members are not cached.
            member = await self.sender.call(partial(guild.fetch_member, user_id), guild.id)
        except discord.HTTPException as error:
            if errors.refused(error):
                return None
            raise
        return member, channel.permissions_for(member)

    async def open_dm(self, user_id: int, guild_id: int | None) -> int:
        create = partial(self._client.create_dm, discord.Object(user_id))
        return (await self.sender.call(create, guild_id, urgent=False)).id

    async def open_thread(self, channel_id: int, name: Text) -> int:
        channel, public = self._text_channel(channel_id), discord.ChannelType.public_thread
        name = self.reader_for(channel.guild.id, None).word(name)
        create = partial(channel.create_thread, name=name, type=public)
        return (await self.sender.call(create, channel.guild.id, channel_id)).id

    async def can_reach(self, channel_id: int, guild_id: int, user_id: int) -> bool:
        """Whether the bot has been added to a private thread, which only a request can tell.

        Each refusal uses the server's share of the budget, so a user's tries are limited.
        """
        let_in = channel_id in self._just_joined
        self._just_joined.pop(channel_id, None)
        if not let_in and self._tries.wait(user_id, TRIES_A_SECOND, TRIES):
            return False
        try:
            fetch = partial(self._client.fetch_channel, channel_id)
            await self.sender.call(fetch, guild_id, channel_id)
        except errors.FAULTS as error:
            if errors.code(error) == errors.NO_ACCESS or isinstance(error, errors.HeldBack):
                self._tries.spend(user_id, TRIES_A_SECOND)
                return False
        return True

    def note_joined(self, thread_id: int) -> None:
        """The bot has been added to a thread that has a table."""
        self._just_joined[thread_id] = None
        self.sender.budget.note_success(thread_id)

    async def probe(self) -> bool:
        """A request that changes nothing, to find out whether any gets through.

        It asks for a channel if it knows one, since channels can fail while the rest works.
        """
        channels = self.sender.recent_channels
        known = map(self._client.get_channel, channels)
        in_servers = (c.id for c in known if c and not isinstance(c, discord.abc.PrivateChannel))
        channel_id = next(in_servers, 0)
        try:
            if channel_id:
                await self.sender.call(partial(self._client.fetch_channel, channel_id))
            else:
                await self.sender.call(self._client.application_info)
        except errors.FAULTS as error:
            if channel_id in channels:
                channels.remove(channel_id)
                if not errors.refused(error):  # It goes last, in case it alone is failing.
                    channels.append(channel_id)
            return errors.answered(error)
        return True

    def is_locked(self, thread_id: int) -> bool:
        thread = self._client.get_channel(thread_id)
        return isinstance(thread, discord.Thread) and thread.locked

    def own_threads(self, channel_id: int, name: Text, since: float) -> list[int]:
        channel = self._text_channel(channel_id)
        name = self.reader_for(channel.guild.id, None).word(name)
        ours = (thread for thread in channel.threads if thread.owner_id == channel.guild.me.id)
        return [t.id for t in ours if t.name == name and created_at(t.id) >= since and not t.locked]

    def _text_channel(self, channel_id: int) -> discord.TextChannel:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise ConnectionError  # Its server is in an outage, or it has just been deleted.
        return channel
