"""A table in a channel: its public message follows the chat, and leaves posts behind."""

from collections.abc import Callable

from bot.screens.screen import Screen
from bot.session import News
from bot.tables.messages.context import TableContext
from bot.tables.messages.table import TableMessage
from bot.tables.screens.posts import posts
from bot.tables.screens.table import table_screen
from bot.transport.channel import created_at

BURIED_UNDER = 2  # messages. With a panel below it, a third takes its picture off a phone's screen.
STAYS_FOR = 6  # seconds at least, so that a reader can follow it
WHEN_BUSY = 6, 45  # the same two, near the rate limit. Moving takes two requests.
CHATTY_FOR = 60  # seconds after a message


class TableInChannel(TableMessage):
    def __init__(self, context: TableContext, on_outcome: Callable[[], None]) -> None:
        super().__init__(context, on_outcome)
        self._placed_at = -1  # `context.traffic` when it was sent. It is not saved.
        self._chatty_until = 0.0

    @property
    def sending(self) -> bool:
        """Whether it is about to add to the channel."""
        moving = self._placement.live_id is None or self._buried()
        return bool(self.unposted) or (moving and self._behind())

    def hear(self, news: News) -> None:
        super().hear(news)
        self.unposted += [(number, event) for number, event in news if event.is_post]

    def count_message(self, message_id: int) -> None:
        if message_id != self._placement.live_id:
            self.context.traffic += 1
            self._chatty_until = self._tasks.now() + CHATTY_FOR

    def render(self) -> Screen:
        return table_screen(self.context.table, self.context.session.view)

    def _behind(self) -> bool:
        return super()._behind() and not self.context.table.resumes_at and not self._can_wait()

    def _can_wait(self) -> bool:
        """One turn's steps share an edit, unless a token makes it free or the player is slow."""
        if self._mid_turn != self.version() or self._placement.live_id is None or self._token():
            return False
        now = self._tasks.now()
        return not any(
            seat.remind_at and seat.remind_at <= now for seat in self.context.table.seats
        )

    async def _adopt(self, message_id: int, shows: str, version: int) -> None:
        self._placed_at = self.context.traffic = self.context.traffic + 1
        await super()._adopt(message_id, shows, version)

    def _buried(self) -> bool:
        context, live_id = self.context, self._placement.live_id
        if context.session.superseded or live_id is None:
            return False
        depth, stay = WHEN_BUSY if context.busy else (BURIED_UNDER, STAYS_FOR)
        deep = context.traffic - self._placed_at >= depth
        age = self._tasks.now() - created_at(live_id)
        return deep and age >= stay and not context.mid_draw and not self._is_mid_choice()

    def _is_mid_choice(self) -> bool:
        """Whether someone was asked before the last change. It would push their panel away."""
        table, changed_at = self.context.table, self.context.session.saved_at
        deadlines = (seat.deadline for seat in table.seats if seat.asked and seat.deadline)
        return any(deadline < changed_at + table.turn_length for deadline in deadlines)

    def _must_move(self) -> bool:
        return self._buried() or super()._must_move()

    async def _post(self) -> None:
        context, record, waiting = self.context, self.context.record, self.unposted[:]
        screen, done = posts(context.table, [event for _, event in waiting])
        # A short post goes below the table. After a tall one, the table starts afresh.
        tall = any(event.kind not in ("roll", "token", "leave") for _, event in waiting[:done])
        in_place = tall and record.live_id is not None and self._placed_at == context.traffic
        if in_place:
            if not await self._edit(screen):
                return
            record.live_id = None
        else:
            await self._send(screen)
            # Amid chat, the table goes below the post at once, or the next two lines would hide it.
            context.traffic += BURIED_UNDER if self._tasks.now() < self._chatty_until else 1
            if tall:
                self._discard()
        self._note_posted(waiting[:done])
        # The last post is saved first, or a restart could edit it into the final screen.
        if not in_place or not context.table.live:
            await self.save()
