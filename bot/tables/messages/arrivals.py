"""Telling a slow table's host who has joined: by DM, or else with a ping in the channel."""

import discord

from bot.chat.mirror import Mirror
from bot.tables import arrivals
from bot.tables.messages.context import TableContext
from bot.tables.messages.dm import Inboxes
from bot.tables.screens.lobby import joined_notice
from bot.transport import errors

GATHER_FOR = 30  # seconds, so that friends who come together are one notification


class Arrivals(Mirror):
    """They are saved as announced first, so a crash may lose a notice but never repeats one."""

    def __init__(self, context: TableContext, inboxes: Inboxes) -> None:
        super().__init__(context.tasks, f"{context.session.name}, arrivals")
        self._context = context
        self._inboxes = inboxes
        self._due: float | None = None
        self._unsent: tuple[int, ...] = ()  # users

    def stale_at(self) -> float | None:
        if not arrivals.unannounced(self._context.table) or self._context.session.holds:
            self._due = None
        elif self._due is None:
            self._due = self._tasks.now() + GATHER_FOR
        return self._due

    def stale(self) -> bool:
        due = self.stale_at()
        return bool(self._unsent) or (due is not None and due <= self._tasks.now())

    async def step(self) -> None:
        if self._unsent:
            await self._send()
            self._unsent = ()
            return
        table = self._context.table
        users = tuple(table.seats[seat].user_id or 0 for seat in arrivals.unannounced(table))
        await self._context.session.change(arrivals.mark_announced, users)
        self._unsent, self._due = users, None

    async def _send(self) -> None:
        table = self._context.table
        seats = [seat for seat in map(table.seat_of, self._unsent) if seat is not None]
        if table.phase != "lobby" or not seats:
            return
        nonce = f"{table.id}j{len(table.announced)}"
        try:
            if inbox := await self._inboxes.channel(table.host_id, table.guild_id):
                await inbox.send(joined_notice(table, seats, by_dm=True), nonce)
                return
        except discord.HTTPException as error:
            if not await self._inboxes.give_up(table.host_id, error) and not errors.refused(error):
                raise
        await self._context.channel.send(joined_notice(table, seats, by_dm=False), nonce)
