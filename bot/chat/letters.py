"""A player's hand by DM: one message a deal, edited when its cards change."""

import discord

from bot.chat import wire
from bot.chat.channel import Channel
from bot.chat.ledger import Letter
from bot.chat.mirror import Mirror
from bot.chat.stage import Stage
from bot.render.hand import letter
from bot.store import inboxes
from sabacc.view import Hand


def gist(hand: Hand) -> str:
    return " ".join((*(card.code for card in hand.cards), hand.worth))


class Letters(Mirror):
    def __init__(self, stage: Stage, seat: int) -> None:
        super().__init__(stage.services.tasks, f"Table {stage.table.id}, DM {seat}")
        self._stage = stage
        self._seat = seat

    def stale(self) -> bool:
        return self._due() is not None

    def _due(self) -> Letter | None:
        table = self._stage.table
        if not table.live or not table.seats[self._seat].human:
            return None
        view = self._stage.session.view(self._seat)
        # With a card in the air the player is at their panel. The DM gets the outcome.
        if view.hand is None or not view.hand.cards or view.hand.fresh is not None:
            return None
        shows = gist(view.hand)
        last = self._stage.messages.letters.get(self._seat)
        if last is None or last.deal != view.deal:
            return Letter(view.deal, shows)
        return Letter(view.deal, shows, last.message_id) if last.shows != shows else None

    async def step(self) -> None:
        stage, due = self._stage, self._due()
        assert due is not None
        screen = letter(stage.table, stage.session.view(self._seat))
        services, user_id = stage.services, stage.table.seats[self._seat].user_id
        assert user_id is not None
        sent = False
        inbox = await inboxes.find(services.database, user_id)
        if inbox.state == "closed":
            services.closed_dms.add(user_id)
        elif inbox.state == "on":
            try:
                channel_id = inbox.channel_id or await self._open(user_id)
                channel = Channel(services.client, channel_id, stage.gallery)
                if due.message_id:
                    await channel.edit(due.message_id, screen)
                else:
                    nonce = f"{stage.table.id}d{self._seat}.{due.deal}"
                    due.message_id, sent = await channel.send(screen, nonce), True
            except discord.HTTPException as error:
                if error.code in wire.DMS_CLOSED:
                    await inboxes.set_state(services.database, user_id, "closed")
                    services.closed_dms.add(user_id)
                elif error.code in (wire.MESSAGE_GONE, wire.TOO_OLD_TO_EDIT):
                    stage.messages.letters.pop(self._seat)
                    return
                else:
                    raise
        stage.messages.letters[self._seat] = due
        if sent:
            await stage.save()
        else:
            stage.save_soon()

    async def _open(self, user_id: int) -> int:
        services = self._stage.services
        channel = await wire.call(services.client.create_dm(discord.Object(user_id)))
        await inboxes.set_channel(services.database, user_id, channel.id)
        return channel.id
