"""Deleting the messages that a restored backup knows nothing of, and is about to send again."""

import discord

from bot.chat.mirror import Mirror
from bot.features.gatherings.screens import podium_title, title
from bot.features.gatherings.state import Gathering
from bot.store.database import Database
from bot.tables.messages.publisher import Publishers
from bot.tables.table import Table
from bot.transport import payloads
from bot.transport.channel import born
from bot.transport.transport import Transport

RESTORED_AT = "restored at"  # the key of when that was, until this is done
LOOK_BACK = 24 * 60 * 60  # before a table's last save, for the message that it had then
MOST_READ = 1000  # messages in a channel
_SIGN_UP = ("going", "sit", "enter")  # the first button of a gathering's live message


class Leftovers(Mirror):
    def __init__(self, database: Database, transport: Transport, publishers: Publishers) -> None:
        super().__init__(transport.tasks, "Messages from after the backup")
        self._database = database
        self._transport = transport
        self._publishers = publishers
        self._restored_at = 0.0
        self._unswept: list[tuple[Table | Gathering, float]] = []  # each with when it was saved

    async def load(self) -> None:
        self._restored_at = float(await self._database.recall(RESTORED_AT) or 0)
        if self._restored_at:
            tables = (publisher.context.session for publisher in self._publishers.tables.values())
            held = (publisher.session for publisher in self._publishers.gatherings.values())
            self._unswept = [(session.table, session.saved_at) for session in tables]
            self._unswept += [(session.gathering, session.saved_at) for session in held]

    def stale(self) -> bool:
        return bool(self._restored_at)

    async def step(self) -> None:
        if not self._unswept:
            await self._database.remember(RESTORED_AT, "")
            self._restored_at = 0
            return
        owner, saved_at = self._unswept[-1]
        channel = self._transport.channel(owner.channel_id, owner.guild_id or None, lambda: False)
        since = saved_at - (LOOK_BACK if isinstance(owner, Table) else 1)
        for message in await channel.own_messages(since, MOST_READ):
            if born(message.id) <= self._restored_at and self._is_left_over(message, owner):
                await channel.delete(message.id)
        self._unswept.pop()

    def _is_left_over(self, message: discord.Message, owner: Table | Gathering) -> bool:
        click = payloads.first_control(message)
        if isinstance(owner, Table):
            publisher = self._publishers.tables.get(owner.id)
            record = publisher.context.record if publisher else None
            in_use = record is None or message.id in (record.live_id, record.reminder_id)
            return click is not None and click.subject == owner.id and not in_use
        gatherings = self._publishers.gatherings
        if any(message.id == other.session.gathering.message_id for other in gatherings.values()):
            return False
        ends_again = owner.phase == "running"  # Or else its recap is the only one there will be.
        if click:
            unknown = click.action in _SIGN_UP and click.subject not in gatherings
            return unknown or (
                click.subject == owner.id and (ends_again or click.action != "season")
            )
        # Its last card and its podium have no buttons, and are known by their looks.
        titles = title(owner), podium_title(owner)
        later = message.id > (owner.message_id or 0)
        return ends_again and later and any(embed.title in titles for embed in message.embeds)
