"""The bot's parts, joined together."""

from functools import partial

import discord

from bot.chat.leftovers import Leftovers
from bot.chat.rewinding import rewind
from bot.chat.shards import Shards, shard_of
from bot.chat.throttle import Throttle
from bot.features.campaigns.messages import RollMessages
from bot.features.campaigns.registry import Campaigns
from bot.features.gatherings.registry import Gatherings
from bot.features.history.stories import Histories
from bot.features.settings.inboxes import Inboxes
from bot.features.settings.servers import Servers
from bot.outages import Outages
from bot.settings import Settings
from bot.store.backups import FROM_BACKUP
from bot.store.caretaker import Caretaker
from bot.store.database import Database
from bot.tables.messages.publisher import Publishers
from bot.tables.messages.record import MessageRecords
from bot.tables.registry import Registry
from bot.tasks import Tasks
from bot.timekeeping import Clock
from bot.transport.sender import Sender
from bot.transport.transport import Transport

SHUTDOWN_PATIENCE = 2


class Services:
    def __init__(
        self, client: discord.Client, sender: Sender, clock: Clock, settings: Settings
    ) -> None:
        self.client = client
        self.database = database = Database(settings.database, settings.backups_folder)
        self.clock = clock
        self.tasks = tasks = Tasks(clock.now)
        self.caretaker = Caretaker(database, tasks, lambda: clock.is_set)
        self.servers = Servers(database)
        self.transport = Transport(
            client, sender, tasks, lambda guild_id: self.servers[guild_id].pictures
        )
        self.outages = outages = Outages(
            database, tasks, self.transport.probe, partial(shard_of, client)
        )
        sender.watchers.append(outages.note_request)
        self.tables = Registry(database, tasks, outages, settings.droid_pause)
        self.gatherings = Gatherings(self.tables, database, tasks, outages)
        self.histories = Histories(database, self.tables)
        self.throttle = Throttle()
        self.campaigns = Campaigns(database, tasks.now, outages)
        self.roll_messages = RollMessages(self.campaigns, database, self.transport, outages)
        self.inboxes = Inboxes(database, self.transport)
        self._records = MessageRecords(database, tasks)
        self.publishers = Publishers(
            self.tables, self.transport, self._records, self.inboxes, self.servers
        )
        self.shards = Shards(tasks, clock, outages, self.tables, self.gatherings, self.publishers)
        self._leftovers = Leftovers(database, self.transport, self.publishers)
        outages.subscribe(self._leftovers.hurry)
        self.tables.subscribe(self.publishers.add_table)
        self.tables.subscribe(self.shards.hold_if_out)
        self.gatherings.subscribe(self.publishers.add_gathering)
        self.gatherings.subscribe(self.shards.hold_if_out)

    @property
    def healthy(self) -> bool:
        return (
            self.shards.online and not self.database.trouble and not self.transport.sender.failing
        )

    async def open(self) -> None:
        """Load all that is under way. No clock runs until its shard is connected."""
        await self.database.open()
        await self.outages.load()
        await self.servers.load()
        if rewound := await self.database.recall(FROM_BACKUP):
            await rewind(self.database, self._records, self.tasks.now())
        for session, messages in await self.tables.restore():
            await self.publishers.restore_table(session, messages)
        await self.gatherings.restore()
        if not rewound:
            self.publishers.note_restart()
        await self._leftovers.load()
        self.caretaker.start()

    async def close(self) -> None:
        stopped_at = self.tasks.now()
        for session in (*self.tables, *self.gatherings):
            session.hold()
        await self.tasks.stop(SHUTDOWN_PATIENCE)
        if self.shards.have_connected and self.clock.is_set:
            await self.outages.save(stopped_at)
        await self._records.flush()
        await self.database.close()
