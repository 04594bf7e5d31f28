"""One public message that is edited in place, and sent anew when it must be."""

from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.chat.mirror import Mirror
from bot.screens.screen import Screen
from bot.session import BaseSession
from bot.tasks import Tasks
from bot.transport import errors, payloads
from bot.transport.channel import Channel, born
from bot.transport.reply import Reply

# Discord throttles edits to messages older than an hour.
EDITABLE_FOR = 55 * 60
COMES_BACK_IN, LASTING = 15, 10 * 60  # seconds


@dataclass(slots=True)
class Placement:
    """Where a live message is."""

    live_id: int | None = None
    shown: int = -1  # the version that it shows
    sent: int = 0  # how many there have been
    litter: list[int] = field(default_factory=list)  # earlier ones, to be deleted


class LiveMessage(Mirror):
    def __init__(
        self,
        tasks: Tasks,
        owner: BaseSession,
        channel: Channel,
        placement: Placement,
        nonce: str,
    ) -> None:
        super().__init__(tasks, owner.name)
        self._owner = owner
        self._channel = channel
        self._placement = placement
        self._nonce = nonce
        self._deletions = 0  # in a row, of messages that did not last
        self._screen: Screen | None = None
        # Edits through an interaction's token do not count against the bot's rate limit.
        self._lent: tuple[int, Reply] | None = None

    @abstractmethod
    def version(self) -> int:
        """Differs whenever the screen may."""

    @abstractmethod
    def render(self) -> Screen: ...

    @abstractmethod
    async def save(self) -> None:
        """Store the placement, after a new message has been sent."""

    def stale(self) -> bool:
        return not self._owner.gone and (self._behind() or bool(self._placement.litter))

    def _behind(self) -> bool:
        return self._placement.live_id is None or self._placement.shown != self.version()

    def report_failures(self, failures: int) -> None:
        self._owner.report_failures(self, failures)

    def note_deleted(self, message_id: int) -> None:
        """If this is the message that somebody has deleted, it is sent anew."""
        if message_id != self._placement.live_id:
            return

        async def come_back() -> None:
            async with self.lock:
                if message_id == self._placement.live_id:
                    self._placement.live_id = None
            self.wake()

        # Ever more slowly, in case another bot deletes it each time.
        lasted = self._tasks.now() - born(message_id)
        self._deletions = self._deletions + 1 if lasted < LASTING else 1
        self._tasks.later(COMES_BACK_IN * (2 ** (self._deletions - 1) - 1), come_back)

    async def note_clicked(self, message: discord.Message | None, subject: str) -> None:
        """A later copy of it, which a crash or a lost answer left unknown, takes its place."""
        click = payloads.first_control(message) if message and message.embeds else None
        if message is None or message.flags.ephemeral or not click or click.subject != subject:
            return
        place = self._placement
        if place.live_id is None or message.id <= place.live_id or self.lock.locked():
            return
        if message.id not in place.litter:
            async with self.lock:
                self._discard()
                place.live_id, place.shown, self._screen = message.id, -1, None
                place.sent += 1  # It may have had the next nonce.
                await self.save()
            self.wake()

    async def answer(self, reply: Reply) -> None:
        """Show a click's result as the response to it, if it was a click on this message."""
        if reply.source_id is None or reply.source_id != self._placement.live_id:
            return
        if not self.lock.locked():
            async with self.lock:
                self._lent = reply.source_id, reply
                with suppress(*errors.FAULTS):  # The background task tries again.
                    if self.stale():
                        await self.step()
                self._lent = None
        await reply.acknowledge()
        # Unanswered, its token would come to mean whichever message answers it later.
        if reply.response.is_done():
            self._lent = reply.source_id, reply
        self.hurry()

    async def bring_down(self, reply: Reply) -> None:
        """Show it anew at the foot of the channel, as the response to a command."""
        async with self.lock:
            screen, version, sent = self.render(), self.version(), None
            with suppress(*errors.FAULTS):
                sent = await self._channel.pictures.show(screen, reply.announce)
            self._discard()
            if sent:
                self._lent = sent, reply
                await self._settle_in(sent, screen, version)
        self.hurry()
        if not sent:
            await reply.say("It is on its way to the channel.")

    async def step(self) -> None:
        try:
            await self._catch_up()
        except errors.FAULTS as error:
            self._screen = None
            if not self._is_lost_by(error):
                raise
            await self._owner.report_gone()

    def _is_lost_by(self, error: BaseException) -> bool:
        return errors.code(error) == errors.CHANNEL_GONE

    async def _catch_up(self) -> None:
        place, version = self._placement, self.version()
        if not self._behind():
            await self._acknowledge()
            await self._channel.delete(place.litter[0])
            del place.litter[0]
        elif place.live_id is None:
            screen = self.render()
            await self._settle_in(await self._send(screen), screen, version)
        else:
            screen = self.render()
            if screen != self._screen and self._must_move():
                await self._give_up()
            elif screen == self._screen or await self._edit(screen):
                place.shown, self._screen = version, screen

    async def _settle_in(self, message_id: int, screen: Screen, version: int) -> None:
        self._placement.live_id, self._placement.shown, self._screen = message_id, version, screen
        await self.save()

    async def _send(self, screen: Screen) -> int:
        """All its sends share one count, so the next takes over any that went unsaved."""
        await self._acknowledge()
        place = self._placement
        others = (*place.litter, place.live_id or 0)
        sent = await self._channel.send(screen, f"{self._nonce}{place.sent}", others)
        place.sent += 1
        return sent

    async def _acknowledge(self) -> None:
        """A request with the bot's own token may have to queue, and a click must not."""
        if self._lent:
            await self._lent[1].acknowledge()

    def _must_move(self) -> bool:
        assert self._placement.live_id is not None
        old = self._tasks.now() - born(self._placement.live_id) > EDITABLE_FOR
        return old and self._token() is None

    def _token(self) -> Reply | None:
        if self._lent and self._lent[0] == self._placement.live_id and self._lent[1].alive:
            return self._lent[1]
        return None

    async def _edit(self, screen: Screen) -> bool:
        """False if it can no longer be edited, and must be sent anew."""
        live_id = self._placement.live_id
        assert live_id is not None
        if reply := self._token():
            with suppress(*errors.FAULTS):
                await self._channel.pictures.show(screen, reply.update)
                return True
            self._lent = None
            await reply.acknowledge()
        try:
            await self._channel.edit(live_id, screen)
        except discord.HTTPException as error:
            if error.code == errors.MESSAGE_GONE:
                self._placement.live_id = None
            elif error.code in (errors.TOO_OLD_TO_EDIT, errors.THREAD_ARCHIVED):
                await self._give_up()
            else:
                raise
            return False
        return True

    async def _give_up(self) -> None:
        """Saved before the next is sent, or a restart would edit this one and leave that stale."""
        self._discard()
        await self._acknowledge()
        await self.save()

    def _discard(self) -> None:
        if self._placement.live_id is not None:
            self._placement.litter.append(self._placement.live_id)
        self._placement.live_id = None
