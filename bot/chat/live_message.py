"""One public message that is edited in place, and sent anew when it must be."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord

from bot.chat.mirror import Mirror
from bot.screens.screen import Screen, fingerprint
from bot.session import BaseSession
from bot.tasks import Tasks
from bot.transport import errors, payloads
from bot.transport.channel import Channel, created_at
from bot.transport.reply import Reply
from sabacc.sentences import Sentence

# Discord throttles edits to messages older than an hour.
EDITABLE_FOR = 55 * 60
RESEND_AFTER = 15  # seconds, which double with each deletion in a row
LASTING = 10 * 60  # seconds. Deleting a message older than this resets the doubling.


@dataclass(slots=True)
class Placement:
    """Where a live message is."""

    live_id: int | None = None
    shown: int = -1  # the version that it shows
    sent: int = 0  # how many there have been
    litter: list[int] = field(default_factory=list)  # the ids of earlier ones, to be deleted


class LiveMessage(Mirror):
    def __init__(
        self,
        tasks: Tasks,
        owner: BaseSession,
        channel: Channel,
        placement: Placement,
        nonce: str,
    ) -> None:
        super().__init__(tasks, owner.name, owner.guild_id)
        self._owner = owner
        self._channel = channel
        self._reader = channel.reader  # only to notice a change
        self._placement = placement
        self._nonce = nonce
        self._deletions = 0  # in a row, of messages that did not last
        self._fingerprint: str | None = None  # of what it shows, if that is known
        self._changed_at = 0.0
        # A message id, and a reply whose token can edit it without counting to the rate limit.
        self._reply: tuple[int, Reply] | None = None

    @abstractmethod
    def version(self) -> int:
        """A number that changes whenever the screen may have changed."""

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

    async def reword(self) -> bool:
        """Have it edited if its language has changed, and return whether it has."""
        before, self._reader = self._reader, self._channel.reader
        if before is self._reader:
            return False
        async with self.lock:
            self._placement.shown = -1
        self.wake()
        return True

    def note_deleted(self, message_id: int) -> None:
        """If this is the message that somebody has deleted, it is sent anew."""
        if message_id != self._placement.live_id:
            return

        async def resend() -> None:
            async with self.lock:
                if message_id == self._placement.live_id:
                    self._placement.live_id = None
            self.wake()

        # Ever more slowly, in case another bot deletes it each time.
        lasted = self._tasks.now() - created_at(message_id)
        self._deletions = self._deletions + 1 if lasted < LASTING else 1
        self._tasks.later(RESEND_AFTER * (2 ** (self._deletions - 1) - 1), resend)

    async def note_clicked(self, message: discord.Message | None, subject: str) -> None:
        """Adopt the clicked message if it is a newer copy, whose id was lost as in a crash."""
        if message is None or message.flags.ephemeral or not payloads.has_embed_or_drawing(message):
            return
        click = payloads.first_control(message)
        if not click or click.subject != subject:
            return
        place = self._placement
        if place.live_id is None or message.id <= place.live_id or self.lock.locked():
            return
        if message.id not in place.litter:
            async with self.lock:
                self._discard()
                place.live_id, place.shown, self._fingerprint = message.id, -1, None
                place.sent += 1  # It may have had the next nonce.
                await self.save()
            self.wake()

    async def answer(self, reply: Reply) -> None:
        """Show a click's result as the response to it, if it was a click on this message."""
        if reply.source_id is None or reply.source_id != self._placement.live_id:
            return
        if not self.lock.locked():
            async with self.lock:
                self._reply = reply.source_id, reply
                with suppress(*errors.FAULTS):  # The background task tries again.
                    if self.stale():
                        await self.step()
                self._reply = None
        await reply.acknowledge()
        # The token of an unanswered click would edit whichever message answers it later.
        if reply.answered:
            self._reply = reply.source_id, reply
        self.retry_now()

    async def redraw(self, reply: Reply) -> None:
        """Answer a click on this message by editing it, even if nothing has changed."""
        async with self.lock:
            if reply.source_id is not None and reply.source_id == self._placement.live_id:
                screen = self.render()
                with suppress(*errors.FAULTS):
                    await self._show(reply, screen, fingerprint(screen, self._channel.reader))

    async def repost(self, reply: Reply, pings: tuple[int, ...] = ()) -> bool:
        """Show it anew at the foot of the channel, as the response to a command.

        False if it is too late for that. It then follows by itself, without the `pings`.
        """
        async with self.lock:
            await self._make_way()
            screen = self.render()
            shows = fingerprint(screen, self._channel.reader)
            sent = await self._announce(reply, replace(screen, pings=screen.pings + pings), shows)
        self.retry_now()
        if not sent:
            await reply.say(Sentence("It is on its way to the channel."))
        return sent

    async def _show(self, reply: Reply, page: Screen, shows: str) -> bool:
        """Answer with a page in this message, which stays while `shows` is its fingerprint.

        False if it is too late for that answer. The caller holds the lock.
        """
        version, place, pictures = self.version(), self._placement, self._channel.pictures
        if place.live_id is not None and reply.source_id == place.live_id:
            await pictures.show(page, reply.update)
            self._reply, self._fingerprint, place.shown = (reply.source_id, reply), shows, version
            self._changed_at = self._tasks.now()
            return True
        return await self._announce(reply, page, shows)

    async def _announce(self, reply: Reply, screen: Screen, shows: str) -> bool:
        """Move to a new message, which is the answer. If that fails, the caller must wake it."""
        version, sent = self.version(), None
        with suppress(*errors.FAULTS):
            sent = await self._send_by_token(screen, reply.announce)
        if sent:
            self._reply = sent, reply
            await self._adopt(sent, shows, version)
        return sent is not None

    async def _send_by_token(
        self, screen: Screen, send: Callable[[Screen], Awaitable[int | None]]
    ) -> int | None:
        if self._placement.live_id is not None:
            await self._replace_soon()  # A restart looks for it only if there is none on record.
        return await self._channel.send_by_token(screen, send)

    async def step(self) -> None:
        try:
            await self._catch_up()
        except errors.FAULTS as error:
            self._fingerprint = None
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
            return
        screen = self.render()
        shows = fingerprint(screen, self._channel.reader)
        if place.live_id is None:
            await self._adopt(await self._send_anew(screen), shows, version)
        elif shows != self._fingerprint and self._must_move():
            await self._replace_soon()
        elif shows == self._fingerprint or await self._edit(screen):
            self._changed_at = self._changed_at if shows == self._fingerprint else self._tasks.now()
            place.shown, self._fingerprint = version, shows

    async def _adopt(self, message_id: int, shows: str, version: int) -> None:
        self._placement.live_id, self._placement.shown = message_id, version
        self._fingerprint, self._changed_at = shows, self._tasks.now()
        await self.save()

    async def _send_anew(self, screen: Screen) -> int:
        """Send the live message itself."""
        return await self._send(screen)

    async def _send(self, screen: Screen) -> int:
        """The nonce counts saved sends, so after a crash Discord returns the unsaved message."""
        await self._acknowledge()
        await self._make_way()
        place = self._placement
        others = (*place.litter, place.live_id or 0)
        sent = await self._channel.send(screen, f"{self._nonce}{place.sent}", others)
        place.sent += 1
        return sent

    async def _make_way(self) -> None:
        """Wait for whatever belongs above a new message."""

    async def _acknowledge(self) -> None:
        """Answer a waiting click first, since a request with the bot's own token may queue."""
        if self._reply:
            await self._reply[1].acknowledge()

    def _must_move(self) -> bool:
        assert self._placement.live_id is not None
        old = self._tasks.now() - created_at(self._placement.live_id) > EDITABLE_FOR
        return old and self._token() is None

    def _token(self) -> Reply | None:
        if self._reply and self._reply[0] == self._placement.live_id and self._reply[1].alive:
            return self._reply[1]
        return None

    async def _edit(self, screen: Screen) -> bool:
        """False if it can no longer be edited, and must be sent anew."""
        live_id = self._placement.live_id
        assert live_id is not None
        if reply := self._token():
            with suppress(*errors.FAULTS):
                await self._channel.pictures.show(screen, partial(reply.update_in_public, live_id))
                return True
            self._reply = None
            await reply.acknowledge()
        try:
            await self._channel.edit(live_id, screen)
        except discord.HTTPException as error:
            if error.code == errors.MESSAGE_GONE:
                self._placement.live_id = None
            elif error.code in (errors.TOO_OLD_TO_EDIT, errors.THREAD_ARCHIVED):
                await self._replace_soon()
            else:
                raise
            return False
        return True

    async def _replace_soon(self) -> None:
        """Discard the message, and save that at once, or a restart would go on editing it."""
        self._discard()
        await self._acknowledge()
        await self.save()

    def _discard(self) -> None:
        if self._placement.live_id is not None:
            self._placement.litter.append(self._placement.live_id)
        self._placement.live_id = None
