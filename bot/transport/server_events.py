"""A server's list of scheduled events."""

from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.transport import errors
from bot.transport.sender import Sender
from sabacc.sentences import Reader, Text

LONGEST_PLACE = 100
MOST_INTERESTED = 100  # that one request lists


class Entry(NamedTuple):
    name: Text
    description: Text
    channel_id: int
    starts_at: float
    ends_at: float
    imminent: bool  # It is too late to give an event this start, but one that has it is kept.


class ServerEvents:
    def __init__(self, guild: discord.Guild | None, sender: Sender, reader: Reader) -> None:
        self._reader = reader
        self._guild = guild
        self._call = partial(sender.call, guild_id=guild.id if guild else None, urgent=False)

    def is_private(self, channel_id: int) -> bool:
        """Whether any member is kept from the channel. Every member can see an event."""
        channel = self._guild.get_channel(channel_id) if self._guild else None
        if channel is None:
            return False
        denied = any(rule.view_channel is False for rule in channel.overwrites.values())
        return denied or not channel.permissions_for(channel.guild.default_role).view_channel

    async def interested(self, event_id: int) -> list[int]:
        guild = self._guild

        async def users(event: discord.ScheduledEvent) -> list[int]:
            return [user.id async for user in event.users(limit=MOST_INTERESTED) if not user.bot]

        if guild is None:
            return []
        try:
            event = await self._call(partial(guild.fetch_scheduled_event, event_id))
            found: list[int] = await self._call(partial(users, event))
        except discord.HTTPException as error:
            if errors.refused(error):  # It has been deleted.
                return []
            raise
        return found

    async def put(self, event_id: int | None, entry: Entry | None) -> int | None:
        """Make, change or delete an event, and return its id if there now is one."""
        guild = self._guild
        if guild and guild.unavailable:
            raise ConnectionError
        wanted = entry and not entry.imminent
        if guild is None or not (event_id or (wanted and guild.me.guild_permissions.create_events)):
            return None
        listed = await self._call(partial(guild.fetch_scheduled_events, with_counts=False))
        event = discord.utils.get(listed, id=event_id)
        if event and not (entry and _can_become(event, entry)):
            await self._call(event.delete)
            event = None
        if entry is None or not (event or wanted):
            return None
        channel = guild.get_channel(entry.channel_id)
        fields: dict[str, Any] = {
            "start_time": datetime.fromtimestamp(int(entry.starts_at), UTC),
            "end_time": datetime.fromtimestamp(int(entry.ends_at), UTC),
            "location": f"#{channel}"[:LONGEST_PLACE],
        }
        name, description = map(self._reader.word, (entry.name, entry.description))
        if event:
            if entry.imminent:
                del fields["start_time"]
            await self._call(partial(event.edit, name=name, description=description, **fields))
            return event.id
        # Events have no nonce, so one that was made just before a crash is found by its fields.
        if made := discord.utils.get(listed, creator_id=guild.me.id, name=name, **fields):
            return made.id
        create = partial(
            guild.create_scheduled_event,
            name=name,
            description=description,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            **fields,
        )
        created: discord.ScheduledEvent = await self._call(create)
        return created.id


def _can_become(event: discord.ScheduledEvent, entry: Entry) -> bool:
    if entry.imminent:
        return event.start_time.timestamp() == int(entry.starts_at)
    return event.status is discord.EventStatus.scheduled  # One that has begun cannot be put off.
