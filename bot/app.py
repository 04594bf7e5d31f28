"""The discord.py client, with everything wired to it."""

import hashlib
import json
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.answering import answering
from bot.chat.housekeeping import Housekeeping
from bot.chat.invite import invite_link
from bot.cog import Sabacc
from bot.common.refusal import Refusal
from bot.settings import Settings
from bot.timekeeping import Clock
from bot.transport import dates, errors
from bot.transport.sender import Sender
from bot.wiring import Wiring

log = logging.getLogger(__name__)

ANSWER_WITHIN = 3  # seconds, which Discord allows for an interaction


class CommandsRefused(Exception):
    """Discord will not take the slash commands. The text is its reason."""

    def __init__(self, error: discord.HTTPException) -> None:
        super().__init__(str(error))
        self.code = error.code


class ThrottledTree(app_commands.CommandTree["SabaccBot"]):
    async def interaction_check(self, interaction: "discord.Interaction[SabaccBot]", /) -> bool:
        services = interaction.client.services
        if services.throttle.allows(interaction.user.id):
            return True
        if interaction.type is not discord.InteractionType.autocomplete:
            async with answering(services, interaction):
                raise Refusal("Easy on the commands. Try again in a second.")
        return False


def _is_no_lost_answer(record: logging.LogRecord) -> bool:
    """discord.py sends suggestions itself, and logs a failure whole: its text may hold a token."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, errors.FAULTS):
        log.warning("No suggestions got through (%s)", errors.describe(error))
        return False
    return True


class SabaccBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        # discord.py's clock, since a simulated Discord can move it.
        clock = Clock(lambda: discord.utils.utcnow().timestamp())
        sender = Sender(clock.now)
        dates.check_against_answers(clock, sender.trace)
        super().__init__(
            command_prefix=commands.when_mentioned,  # Any other asks for message content.
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=sender.trace,
            tree_cls=ThrottledTree,
        )
        self.services = Wiring(self, sender, clock, settings)
        logging.getLogger("discord.app_commands.tree").addFilter(_is_no_lost_answer)

    async def setup_hook(self) -> None:
        await self.services.open()
        await self.add_cog(Sabacc(self, self.services))
        await self.add_cog(Housekeeping(self.services))
        await self._sync_commands()
        assert self.application_id is not None
        log.info("Invite the bot to a server: %s", invite_link(self.application_id))

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))

    async def on_message(self, message: discord.Message) -> None:
        """Only counted, to tell when chat has buried a table. Its text is never read."""
        # A table counts what it sends itself, and an answer to a command is news to it.
        counted = message.author == self.user and message.interaction_metadata is None
        if not counted and not message.flags.ephemeral:
            for publisher in self.services.publishers.live_in(message.channel.id):
                publisher.count_message(message.id)

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        for publisher in self.services.publishers.live_in(deleted.channel_id):
            publisher.live.note_deleted(deleted.message_id)

    async def on_raw_bulk_message_delete(self, purge: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in purge.message_ids:
            for publisher in self.services.publishers.live_in(purge.channel_id):
                publisher.live.note_deleted(message_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Its id gives the time, which ends any doubt about the machine's date."""
        if not self.services.clock.is_set:
            self.services.clock.compare(interaction.created_at.timestamp(), ANSWER_WITHIN)

    async def on_shard_ready(self, shard: int) -> None:
        self.services.shards.connected(shard)

    on_shard_resumed = on_shard_ready

    async def on_shard_disconnect(self, shard: int) -> None:
        self.services.shards.cut_off(shard)

    async def close(self) -> None:
        await self.services.close()
        await super().close()

    async def _sync_commands(self) -> None:
        """Discord limits how often commands may be sent, so send them only when they differ."""
        database = self.services.database
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, ours]).encode()).hexdigest()
        if digest == await database.recall("commands"):
            theirs = {command.name for command in await self.tree.fetch_commands()}
            if theirs == {command["name"] for command in ours}:
                return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if errors.refused(error):
                raise CommandsRefused(error) from error
            raise
        await database.remember("commands", digest)
