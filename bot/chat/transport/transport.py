"""Requests under the bot's own token. `Reply` has those under an interaction's."""

from collections.abc import Callable
from functools import partial

import discord

from bot.chat.transport import errors
from bot.chat.transport.channel import Channel, born
from bot.chat.transport.pictures import Pictures
from bot.chat.transport.sender import Sender
from bot.chat.transport.server_events import ServerEvents
from bot.tasks import Tasks


class Transport:
    def __init__(
        self,
        client: discord.Client,
        sender: Sender,
        tasks: Tasks,
        wants_pictures: Callable[[int | None], bool],
    ) -> None:
        self.sender = sender
        self.tasks = tasks
        self._client = client
        self._wants_pictures = wants_pictures
        self._slow_uploads: dict[int | None, float] = {}

    def pictures(self, guild_id: int | None) -> Pictures:
        return Pictures(guild_id, self._wants_pictures, self.tasks.now, self._slow_uploads)

    def channel(
        self, channel_id: int, guild_id: int | None, urgent: Callable[[], bool] = lambda: True
    ) -> Channel:
        """For a DM, the server is the one whose share of the budget it uses."""
        channel = self._client.get_partial_messageable(channel_id, guild_id=guild_id)
        return Channel(channel, self.sender, self.pictures(guild_id), urgent)

    def server_name(self, guild_id: int) -> str:
        """Empty while the server is not in the cache."""
        guild = self._client.get_guild(guild_id)
        return (guild and guild.name) or ""

    def events(self, guild_id: int) -> ServerEvents:
        return ServerEvents(self._client.get_guild(guild_id), self.sender)

    async def may_ping(self, channel_id: int, user_id: int, role_id: int) -> bool:
        """Whether the user could ping the role there, as things stand now."""
        channel = self._text_channel(channel_id)
        guild, role = channel.guild, channel.guild.get_role(role_id)
        if role is None:
            return False
        try:  # Members are not cached, and this one may have left.
            member = await self.sender.call(partial(guild.fetch_member, user_id), guild.id)
        except discord.HTTPException as error:
            if errors.refused(error):
                return False
            raise
        return role.mentionable or channel.permissions_for(member).mention_everyone

    async def open_dm(self, user_id: int, guild_id: int | None) -> int:
        create = partial(self._client.create_dm, discord.Object(user_id))
        return (await self.sender.call(create, guild_id, urgent=False)).id

    async def open_thread(self, channel_id: int, name: str) -> int:
        channel, public = self._text_channel(channel_id), discord.ChannelType.public_thread
        create = partial(channel.create_thread, name=name, type=public)
        return (await self.sender.call(create, channel.guild.id, channel_id)).id

    async def can_reach(self, channel_id: int, guild_id: int) -> bool:
        """Whether the bot has been let in, which for a private thread no permission says."""
        try:
            await self.sender.call(partial(self._client.fetch_channel, channel_id), guild_id)
        except errors.FAULTS as error:
            return errors.code(error) != errors.NO_ACCESS
        return True

    async def probe(self) -> bool:
        """A request that changes nothing, to find out whether any gets through."""
        try:
            await self.sender.call(self._client.application_info)
        except errors.FAULTS as error:
            return errors.answered(error)
        return True

    def own_threads(self, channel_id: int, name: str, since: float) -> list[int]:
        channel = self._text_channel(channel_id)
        ours = (thread for thread in channel.threads if thread.owner_id == channel.guild.me.id)
        return [t.id for t in ours if t.name == name and born(t.id) >= since and not t.locked]

    def _text_channel(self, channel_id: int) -> discord.TextChannel:
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise ConnectionError  # Its server is in an outage, or word of its deletion is coming.
        return channel
