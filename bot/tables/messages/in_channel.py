"""A table in a channel: its public message follows the chat, and leaves posts behind."""

from collections.abc import Callable
from contextlib import suppress

from bot.screens.screen import Screen
from bot.session import News
from bot.tables.messages.context import TableContext
from bot.tables.messages.table import PICTURES_APART, TableMessage
from bot.tables.screens.posts import posts
from bot.tables.screens.table import table_screen
from bot.transport import errors
from bot.transport.channel import created_at
from bot.transport.reply import Reply

BURIED_UNDER = 2  # messages. With a panel below it, a third takes its picture off a phone's screen.
STAYS_FOR = 6  # seconds at least, so that a reader can follow it
WHEN_BUSY = 6, 45  # the same two, near the rate limit. Moving takes two requests.
CHATTY_FOR = 60  # seconds after a message
FOR_PANELS = 15  # of a channel's follow-ups in a minute, which the table leaves alone


class TableInChannel(TableMessage):
    def __init__(self, context: TableContext, on_outcome: Callable[[], None]) -> None:
        super().__init__(context, on_outcome)
        self._placed_at = -1  # `context.traffic` when it was sent. It is not saved.
        self._below_posts = False  # whether it is known to be newer than all of them
        self._chatty_until = 0.0
        # While several choose at once: their seats and prompts, and the version that asked them.
        self._choosing: tuple[tuple[int, int], ...] = ()
        self._choosing_from = 0

    @property
    def sending(self) -> bool:
        """Whether it is about to add to the channel."""
        moving = self._placement.live_id is None or self._buried() or self._seeks_token()
        return bool(self.unposted) or (moving and self._behind())

    def hear(self, news: News) -> None:
        super().hear(news)
        self.unposted += [(number, event) for number, event in news if event.is_post]
        table = self.context.table
        asked = {(n, seat.prompt) for n, seat in enumerate(table.seats) if seat.asked}
        if not (asked and asked.issubset(self._choosing)):
            self._choosing = tuple(asked) if len(asked) > 1 else ()
            self._choosing_from = self.version()

    def count_message(self, message_id: int) -> None:
        if message_id != self._placement.live_id:
            self.context.traffic += 1
            self._chatty_until = self._tasks.now() + CHATTY_FOR

    def render(self) -> Screen:
        return table_screen(self.context.table, self.context.session.view)

    def _behind(self) -> bool:
        return super()._behind() and not self.context.table.resumes_at and not self._can_wait()

    def _can_wait(self) -> bool:
        """One turn's steps share an edit, unless it costs nothing or the player is slow."""
        if self._mid_turn != self.version() or self._placement.live_id is None:
            return False
        if self._token() and not self.context.busy:
            return False
        now = self._tasks.now()
        return not any(
            seat.remind_at and seat.remind_at <= now for seat in self.context.table.seats
        )

    def _held_until(self) -> float:
        """Choices that several make at once come close together, and so share an edit."""
        place, until = self._placement, super()._held_until()
        shows_question = self._choosing and place.live_id and place.shown >= self._choosing_from
        if shows_question and not self._token():
            return max(until, self._changed_at + PICTURES_APART)
        return until

    async def _adopt(self, message_id: int, shows: str, version: int) -> None:
        self._below_posts = True
        self._placed_at = self.context.traffic = self.context.traffic + 1
        await super()._adopt(message_id, shows, version)

    def _buried(self, more: int = 0) -> bool:
        """Whether it should move down, counting `more` messages that are about to be sent."""
        context, live_id = self.context, self._placement.live_id
        if context.session.superseded or live_id is None:
            return False
        depth, stay = WHEN_BUSY if context.busy else (BURIED_UNDER, STAYS_FOR)
        deep = context.traffic + more - self._placed_at >= depth
        age = self._tasks.now() - created_at(live_id)
        return deep and age >= stay and not context.mid_draw and not self._is_mid_choice()

    def _is_mid_choice(self) -> bool:
        """Whether someone was asked before the last change. It would push their panel away."""
        table, changed_at = self.context.table, self.context.session.saved_at
        deadlines = (seat.deadline for seat in table.seats if seat.asked and seat.deadline)
        return any(deadline < changed_at + table.turn_length for deadline in deadlines)

    def _must_move(self) -> bool:
        return self._buried() or self._seeks_token() or super()._must_move()

    def _seeks_token(self) -> bool:
        """Whether it should move for the sake of free edits. That costs only a deletion."""
        if self._token() or not self._spare_token():
            return False
        return not self.context.mid_draw and not self._is_mid_choice()

    def _spare_token(self) -> Reply | None:
        """A click's token to send it through. Only near the limit, as it is then drawn as a reply.

        After a failure there may be a copy in the channel, which only an ordinary send finds.
        """
        context, reply = self.context, self.context.last_click
        if not (reply and context.busy and context.table.live) or self._failures:
            return None
        return reply if reply.alive and reply.has_follow_ups(FOR_PANELS + 1) else None

    async def _send_anew(self, screen: Screen) -> int:
        if reply := self._spare_token():
            await self._acknowledge()
            await self._make_way()
            await self.save()  # A restart must find on record that it has no message.
            with suppress(*errors.FAULTS):
                if sent := await self._send_by_token(screen, reply.follow_up_in_public):
                    self._reply = sent, reply
                    return sent
            self.context.last_click = None
        return await self._send(screen)

    async def _post(self) -> None:
        context, record, waiting = self.context, self.context.record, self.unposted[:]
        screen, done = posts(context.table, [event for _, event in waiting])
        # A short post goes below the table. After a tall one, the table starts afresh.
        tall = any(event.kind not in ("roll", "token", "leave") for _, event in waiting[:done])
        # Amid chat, the table goes below the post at once, or the next two lines would hide it.
        weight = BURIED_UNDER if self._tasks.now() < self._chatty_until else 1
        moves = tall or (self._behind() and self._buried(weight))
        # If the table moves anyway, its old message becomes the post, and needs no deleting.
        in_view = self._below_posts and context.traffic - self._placed_at < BURIED_UNDER
        in_place = moves and in_view and record.live_id is not None
        if in_place:
            if not await self._edit(screen):
                return
            record.live_id = None
        else:
            await self._send(screen)
            context.traffic += weight
            self._below_posts = False
            if tall and not context.session.superseded:  # Its ending belongs above the newer table.
                self._discard()
        self._note_posted(waiting[:done])
        await self.save()
