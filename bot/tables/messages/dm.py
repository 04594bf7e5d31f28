"""A player's hand by DM: one message a deal, edited as it changes unless they have a panel."""

from collections.abc import Mapping

import discord

from bot.chat.mirror import Mirror
from bot.tables.messages.context import TableContext
from bot.tables.messages.inboxes import Inboxes
from bot.tables.messages.panel import Panel
from bot.tables.messages.record import SentHand
from bot.tables.screens.panel import dm
from bot.transport import errors
from sabacc.view import Hand


def gist(hand: Hand) -> str:
    return " ".join((*(card.code for card in hand.cards), hand.worth))


class DirectMessage(Mirror):
    def __init__(
        self, context: TableContext, seat: int, inboxes: Inboxes, panels: Mapping[int, Panel]
    ) -> None:
        super().__init__(context.tasks, f"{context.session.name}, DM {seat}")
        self._context = context
        self._seat = seat
        self._inboxes = inboxes
        self._panels = panels

    def stale(self) -> bool:
        return self._due() is not None

    def _due(self) -> SentHand | None:
        table = self._context.table
        if not table.live or table.resumes_at or not table.seats[self._seat].human:
            return None
        view = self._context.session.view(self._seat)
        # With a card in the air the player is at their panel. The DM gets the outcome.
        if view.hand is None or not view.hand.cards or view.hand.fresh is not None:
            return None
        shows = gist(view.hand)
        last = self._context.record.dms.get(self._seat)
        if last is None or last.deal != view.deal:
            return SentHand(view.deal, shows)
        # Unlike a panel's, its edits count against the bot's rate limit.
        panel = self._panels.get(table.seats[self._seat].user_id or 0)
        if last.shows == shows or (panel and panel.in_channel):
            return None
        return SentHand(view.deal, shows, last.message_id)

    async def step(self) -> None:
        context, due = self._context, self._due()
        assert due is not None
        screen = dm(context.table, context.session.view(self._seat))
        user_id, sent = context.table.seats[self._seat].user_id, False
        assert user_id is not None
        try:
            channel = await self._inboxes.channel(user_id, context.table.guild_id)
            if channel and due.message_id:
                await channel.edit(due.message_id, screen)
            elif channel:
                nonce = f"{context.table.id}d{self._seat}.{due.deal}"
                due.message_id, sent = await channel.send(screen, nonce), True
        except discord.HTTPException as error:
            if error.code in (errors.MESSAGE_GONE, errors.TOO_OLD_TO_EDIT):
                del context.record.dms[self._seat]
                return
            if not await self._inboxes.give_up(user_id, error):
                raise
        context.record.dms[self._seat] = due
        if sent:
            await context.save()
        else:
            context.save_soon()
