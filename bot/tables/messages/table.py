"""A table's public messages: the live one, and the posts that it leaves behind."""

from bot.screens.screen import Screen
from bot.session import News
from bot.tables.messages.context import TableContext
from bot.tables.messages.live_table import LiveTableMessage
from bot.tables.screens.posts import posts
from bot.tables.screens.table import table_screen
from bot.transport.channel import born
from sabacc import Event

BURIED_UNDER = 4  # messages, which is about when its top leaves a phone's screen
STAYS_FOR = 20  # seconds at least, so that a reader can follow it


class TableMessage(LiveTableMessage):
    def __init__(self, context: TableContext) -> None:
        super().__init__(context)
        self._unposted: list[tuple[int, Event]] = []
        self._placed_at = -1  # the channel's traffic when it was sent, which a restart forgets
        self._mid_turn = -1  # the version in which a turn was last left half played

    @property
    def has_posts(self) -> bool:
        return bool(self._unposted)

    @property
    def sending(self) -> bool:
        """Whether it is about to add to the channel."""
        moving = self._placement.live_id is None or self._buried()
        return bool(self._unposted) or (moving and self._behind())

    def hear(self, news: News) -> None:
        self._unposted += [(number, event) for number, event in news if event.is_post]
        kinds = {event.kind for _, event in news}
        goes_on = "token" in kinds and "stand" not in kinds  # A token may leave only a stand.
        if goes_on or (kinds & {"draw", "take"} and self._context.mid_draw):
            self._mid_turn = self.version()

    def render(self) -> Screen:
        return table_screen(
            self._context.table, self._context.session.view, self._context.channel.reader
        )

    async def save(self) -> None:
        if self._unposted:  # A restart looks for posts only if the table is behind.
            self._placement.shown = -1
        await super().save()

    def stale(self) -> bool:
        if self._context.session.superseded:  # Nothing of it may land in the newer match.
            self._unposted.clear()
        return super().stale() or (bool(self._unposted) and not self._owner.gone)

    def _behind(self) -> bool:
        if self._context.session.superseded and self._placement.live_id is None:
            return False
        return super()._behind() and not self._context.table.resumes_at and not self._can_wait()

    def _can_wait(self) -> bool:
        """The steps of one turn share an edit, unless it is free or the player is slow."""
        if self._mid_turn != self.version() or self._placement.live_id is None or self._token():
            return False
        now = self._tasks.now()
        return not any(
            seat.remind_at and seat.remind_at <= now for seat in self._context.table.seats
        )

    async def _catch_up(self) -> None:
        await (self._post() if self._unposted else super()._catch_up())
        self._context.save_soon()

    async def _settle_in(self, message_id: int, screen: Screen, version: int) -> None:
        self._placed_at = self._context.traffic = self._context.traffic + 1
        await super()._settle_in(message_id, screen, version)

    def _buried(self) -> bool:
        context, live_id = self._context, self._placement.live_id
        if (
            context.session.superseded
            or live_id is None
            or context.traffic - self._placed_at < BURIED_UNDER
        ):
            return False
        return self._tasks.now() - born(live_id) >= STAYS_FOR and not context.mid_draw

    def _must_move(self) -> bool:
        return self._buried() or super()._must_move()

    async def _post(self) -> None:
        context, record, waiting = self._context, self._context.record, self._unposted
        screen, done = posts(context.table, [event for _, event in waiting], context.channel.reader)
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
        # A last post is saved before the standings go up, or a restart could put those over it.
        if not in_place or not context.table.live:
            await self.save()
