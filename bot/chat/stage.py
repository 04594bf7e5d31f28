"""What all the messages of one table share."""

from dataclasses import dataclass, field

import discord

from bot.chat import wire
from bot.chat.ledger import Ledger, Messages
from bot.store.database import Database
from bot.tables.session import Session
from bot.tables.table import Table
from bot.tasks import Tasks


@dataclass(slots=True)
class Services:
    client: discord.Client
    database: Database
    tasks: Tasks
    ledger: Ledger
    closed_dms: set[int] = field(default_factory=set)  # users who have yet to be told


@dataclass(frozen=True, slots=True)
class Stage:
    services: Services
    session: Session
    messages: Messages

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def channel(self) -> wire.Channel:
        return wire.Channel(self.services.client, self.table.channel_id)

    async def save(self) -> None:
        await self.services.ledger.save(self.table.id, self.messages)

    def save_soon(self) -> None:
        self.services.ledger.save_soon(self.table.id, self.messages)
