"""Listening to the gateway: whether it is connected, and which messages come and go."""

import discord
from discord.ext import commands

from bot.chat.answering import ANSWER_WITHIN
from bot.chat.services import Services


class Gateway(commands.Cog, name="Sabacc gateway"):
    def __init__(self, services: Services) -> None:
        self._client = services.client
        self._clock = services.clock
        self._mentions = services.mentions
        self._publishers = services.publishers
        self._shards = services.shards

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """A shard may have been ready before this cog was loaded."""
        if isinstance(self._client, discord.AutoShardedClient):
            for shard in self._client.shards.values():
                if not shard.is_closed():
                    self._shards.connected(shard.id)
        await self.on_resumed()

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        if not isinstance(self._client, discord.AutoShardedClient):  # It has no shard events.
            self._shards.connected(self._client.shard_id or 0)

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        if not isinstance(self._client, discord.AutoShardedClient):
            self._shards.cut_off(self._client.shard_id or 0)

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        self._shards.connected(shard)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards.cut_off(shard)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Its id gives the time, which ends any doubt about the machine's date."""
        self._mentions.note_used(interaction)
        if not self._clock.is_set:
            self._clock.compare(interaction.created_at.timestamp(), ANSWER_WITHIN)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Only counted, to tell when chat has buried a table. Its text is never read."""
        # A table counts the messages that it sends itself, but not the answers to commands.
        counted = message.author == self._client.user and message.interaction_metadata is None
        if message.guild and not counted and not message.flags.ephemeral:
            for publisher in self._publishers.live_in(message.channel.id):
                publisher.count_message(message.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        for publisher in self._publishers.live_in(deleted.channel_id):
            publisher.live.note_deleted(deleted.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, purge: discord.RawBulkMessageDeleteEvent) -> None:
        for publisher in self._publishers.live_in(purge.channel_id):
            for message_id in purge.message_ids:
                publisher.live.note_deleted(message_id)
