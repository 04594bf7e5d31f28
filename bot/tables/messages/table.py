"""A table's live message and, in a channel, the posts that it leaves behind."""

from bot.chat.live_message import LiveMessage
from bot.screens.screen import Screen
from bot.session import News
from bot.tables.messages.context import TableContext
from bot.tables.screens.posts import posts
from bot.tables.screens.table import only_screen, table_screen
from bot.transport.channel import created_at
from sabacc import Event

BURIED_UNDER = 4  # messages, which is about when its top leaves a phone's screen
STAYS_FOR = 20  # seconds at least, so that a reader can follow it


class TableMessage(LiveMessage):
    def __init__(self, context: TableContext) -> None:
        nonce = f"{context.table.id}t"
        super().__init__(context.tasks, context.session, context.channel, context.record, nonce)
        self.context = context
        self._in_dm = context.table.policy.in_dm
        self.unposted: list[tuple[int, Event]] = []
        self._placed_at = -1  # `context.traffic` when it was sent. It is not saved.
        self._mid_turn = -1  # the version in which a turn was last left half played

    @property
    def sending(self) -> bool:
        """Whether it is about to add to the channel."""
        moving = self._placement.live_id is None or self._buried()
        return bool(self.unposted) or (moving and self._behind())

    def hear(self, news: News) -> None:
        if self._in_dm:  # There, the posts are shown within the one message.
            return
        self.unposted += [(number, event) for number, event in news if event.is_post]
        kinds = {event.kind for _, event in news}
        goes_on = "token" in kinds and "stand" not in kinds  # A stand ends the turn.
        if goes_on or (kinds & {"draw", "take"} and self.context.mid_draw):
            self._mid_turn = self.version()

    def version(self) -> int:
        return self.context.table.version

    def render(self) -> Screen:
        table, views, reader = self.context.table, self.context.session.view, self._channel.reader
        if self._in_dm:
            return only_screen(table.policy, table, views, self.context.unseen_by(0), reader)
        return table_screen(table, views)

    async def save(self) -> None:
        if self.unposted:  # A restart looks for posts only if the table is behind.
            self._placement.shown = -1
        await self.context.save()

    def on_caught_up(self) -> None:
        self.context.session.report_caught_up(current=not self.stale())

    def _is_lost_by(self, error: BaseException) -> bool:
        return self.context.is_lost_by(error)

    def stale(self) -> bool:
        if self.context.session.superseded:  # Its posts must not appear amid the newer match.
            self.unposted.clear()
        return super().stale() or (bool(self.unposted) and not self._owner.gone)

    def _behind(self) -> bool:
        if self._in_dm:
            return super()._behind()
        if self.context.session.superseded and self._placement.live_id is None:
            return False
        return super()._behind() and not self.context.table.resumes_at and not self._can_wait()

    def _can_wait(self) -> bool:
        """One turn's steps share an edit, unless a token makes it free or the player is slow."""
        if self._mid_turn != self.version() or self._placement.live_id is None or self._token():
            return False
        now = self._tasks.now()
        return not any(
            seat.remind_at and seat.remind_at <= now for seat in self.context.table.seats
        )

    async def _catch_up(self) -> None:
        await (self._post() if self.unposted else super()._catch_up())
        self.context.save_soon()

    async def _adopt(self, message_id: int, shows: str, version: int) -> None:
        self._placed_at = self.context.traffic = self.context.traffic + 1
        await super()._adopt(message_id, shows, version)

    def _buried(self) -> bool:
        context, live_id = self.context, self._placement.live_id
        if self._in_dm or context.session.superseded or live_id is None:
            return False
        deep = context.traffic - self._placed_at >= BURIED_UNDER
        age = self._tasks.now() - created_at(live_id)
        return deep and age >= STAYS_FOR and not context.mid_draw

    def _must_move(self) -> bool:
        # A new message would notify people, which the end of an idle table is not worth.
        return self._buried() or (self.context.table.live and super()._must_move())

    async def _post(self) -> None:
        context, record, waiting = self.context, self.context.record, self.unposted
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
            context.traffic += 1
            if tall:
                self._discard()
        record.posted = waiting[done - 1][0]
        del waiting[:done]
        # The last post is saved first, or a restart could edit it into the final screen.
        if not in_place or not context.table.live:
            await self.save()
