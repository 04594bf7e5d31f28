"""The discord.py client, with everything wired to it."""

import hashlib
import json
import logging

import discord
from discord.ext import commands

from bot.chat.cantina import Cantina
from bot.chat.caretaker import Caretaker
from bot.chat.cog import Sabacc
from bot.chat.commands.admin import Admin
from bot.chat.ledger import Ledger
from bot.chat.stage import Services
from bot.settings import Settings
from bot.store.database import Database
from bot.tables.servers import Servers
from bot.tasks import Tasks

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


class SabaccBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,  # Any other asks for message content.
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        database = Database(settings.database)
        # discord.py's clock, since a simulated Discord can move it.
        tasks = Tasks(lambda: discord.utils.utcnow().timestamp())
        services = Services(self, database, tasks, Ledger(database, tasks), Servers(database))
        self.cantina = Cantina(services, settings.droid_pause)

    async def setup_hook(self) -> None:
        await self.cantina.services.database.open()
        await self.cantina.restore()
        await self.add_cog(Sabacc(self.cantina))
        await self.add_cog(Admin(self.cantina))
        await self.add_cog(Caretaker(self.cantina))
        await self._sync_commands()
        assert self.application_id is not None
        log.info("Invite the bot to a server: %s", invite_link(self.application_id))

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))

    async def on_shard_ready(self, shard: int) -> None:
        self.cantina.services.tasks.start(self.cantina.catch_up(shard))

    on_shard_resumed = on_shard_ready

    async def on_shard_disconnect(self, shard: int) -> None:
        self.cantina.cut_off(shard)

    async def close(self) -> None:
        await self.cantina.close()
        await super().close()

    async def _sync_commands(self) -> None:
        """Discord limits how often commands may be sent, so send them only when they differ."""
        database = self.cantina.services.database
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        digest = hashlib.sha256(json.dumps([self.application_id, ours]).encode()).hexdigest()
        if digest == await database.recall("commands"):
            theirs = {command.name for command in await self.tree.fetch_commands()}
            if theirs == {command["name"] for command in ours}:
                return
        await self.tree.sync()
        await database.remember("commands", digest)
