"""A player's hand by DM: one message for a match, edited as the hand changes."""

import math
from dataclasses import replace

import discord

from bot.chat.mirror import Mirror
from bot.screens.screen import Screen, digest
from bot.tables.messages.dm import Dm
from bot.tables.messages.record import SentHand
from bot.tables.screens.hand_dm import dm, held
from bot.transport import errors
from bot.transport.reply import Reply
from sabacc.sentences import Text
from sabacc.view import Hand
from sabacc.words import joined

# Seconds between edits, so that quick changes share one, and an old message is not throttled.
EDITS_APART = 6
UNHURRIED = 60  # the same near the rate limit, and while its player has their cards before them


class HandDm(Mirror):
    def __init__(self, sent: Dm) -> None:
        session = sent.context.session
        super().__init__(sent.context.tasks, f"{session.name}, a player's DM", session.guild_id)
        self._dm, self._context = sent, sent.context
        self._changed_at = self._clicked_at = -math.inf
        self._panel_clicks = 0  # in a row

    def note_request(self, reply: Reply) -> None:
        self._panel_clicks = self._panel_clicks + 1 if reply.from_private else 0
        self._clicked_at = self._tasks.now()

    def stale(self) -> bool:
        return self._rests_until() is None and self._due() is not None

    def stale_at(self) -> float | None:
        return until if (until := self._rests_until()) and self._due() else None

    def _rests_until(self) -> float | None:
        until = self._changed_at + (UNHURRIED if self._context.busy else EDITS_APART)
        if self._plays_from_panel():
            until = max(until, min(self._changed_at, self._clicked_at) + UNHURRIED)
        return until if self._context.table.live and self._tasks.now() < until else None

    def _plays_from_panel(self) -> bool:
        """One click says little, as every discard is there. A pinged player may have left it."""
        seat = self._context.seat_of(self._dm.user_id)
        return self._panel_clicks > 1 and seat >= 0 and not self._context.reminders(seat)

    def on_caught_up(self) -> None:
        self._dm.on_outcome()

    def _due(self) -> SentHand | None:
        """What it should show, or None if it is to be left as it is."""
        context, shown = self._context, self._dm.shown
        table, seat = context.table, context.seat_of(self._dm.user_id)
        if seat < 0 or self._dm.user_id in table.forgetting or table.resumes_at:
            return None
        if context.carryover.is_taken_from(table.id, shown.message_id):
            return None
        view = context.session.view(seat)
        if hand := held(table, view):
            if hand.fresh is not None:  # It waits for the outcome while its player discards.
                return None
            deal, gist = view.deal, hand_gist(hand)
        elif shown.message_id:
            deal, gist = shown.deal, dm(table, view).text
        else:
            return None
        due = replace(shown, deal=deal, shows=digest(gist, context.reader_for(self._dm.user_id)))
        return None if due == shown else due

    async def step(self) -> None:
        context, due = self._context, self._due()
        assert due is not None
        view = context.session.view(context.seat_of(self._dm.user_id))
        try:
            due = await self._deliver(dm(context.table, view), due)
        except discord.HTTPException as error:
            if error.code == errors.MESSAGE_GONE and due.message_id:
                due = _after(due.message_id)
            elif not await self._dm.is_given_up(error):
                raise
        await self._dm.keep(due)

    async def _deliver(self, screen: Screen, due: SentHand) -> SentHand:
        sent = self._dm
        if channel := await sent.channel():
            if due.message_id:
                await channel.edit(due.message_id, screen)
            else:
                due.message_id = await channel.send(screen, sent.nonce(due.occasion))
            self._changed_at = self._tasks.now()
        elif due.message_id and (channel := sent.turned_off()):
            await channel.delete(due.message_id)  # Or it would go on showing an old hand.
            return _after(due.message_id)
        return due


def hand_gist(hand: Hand) -> Text:
    """All that is worth an edit within a deal."""
    return joined(" ", [*(card.code for card in hand.cards), hand.worth])


def _after(deleted_id: int) -> SentHand:
    """The next needs a nonce of its own: Discord refuses that of a deleted message."""
    return SentHand(occasion=str(deleted_id))
