"""What all the messages of one table share."""

from dataclasses import dataclass, field

import discord

from bot.chat.channel import Channel
from bot.chat.gallery import Gallery
from bot.chat.ledger import Ledger, Messages
from bot.store.database import Database
from bot.tables.servers import Servers
from bot.tables.session import Session
from bot.tables.table import Table
from bot.tasks import Tasks


@dataclass(slots=True)
class Services:
    client: discord.Client
    database: Database
    tasks: Tasks
    ledger: Ledger
    servers: Servers
    closed_dms: set[int] = field(default_factory=set)  # users who have yet to be told

    def gallery(self, guild_id: int | None) -> Gallery:
        return Gallery(lambda: self.servers[guild_id].pictures, self.tasks.now)


@dataclass(frozen=True, slots=True)
class Stage:
    services: Services
    session: Session
    messages: Messages
    gallery: Gallery

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def channel(self) -> Channel:
        return Channel(self.services.client, self.table.channel_id, self.gallery)

    async def save(self) -> None:
        await self.services.ledger.save(self.table.id, self.messages)

    def save_soon(self) -> None:
        self.services.ledger.save_soon(self.table.id, self.messages)
