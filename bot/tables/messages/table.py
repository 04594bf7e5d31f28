"""A table's live message, wherever it is: how soon it changes, and the posts that it leaves."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence

from bot.chat.live_message import LiveMessage
from bot.session import News
from bot.tables import droids
from bot.tables.messages.context import TableContext
from sabacc import Event

# Seconds between pictures while moves come quickly, since each reloads on the reader's screen.
# It is just over two of a droid's usual pauses, so that what is shown is fresh.
PICTURES_APART = 3.2
MAKES_WAY_FOR = 1  # second, of the three in which a command must be answered
OWED_FOR = 60  # seconds. Any later, standings would land amid the channel's next match.


class TableMessage(LiveMessage):
    def __init__(self, context: TableContext, on_outcome: Callable[[], None]) -> None:
        nonce = f"{context.table.id}t"
        super().__init__(context.tasks, context.session, context.channel, context.record, nonce)
        self.context = context
        self.unposted: list[tuple[int, Event]] = []
        self.follows: LiveMessage | None = None  # the channel's last table, if it has more to show
        self._on_outcome = on_outcome
        self._mid_turn = -1  # the version in which a turn was last left half played
        self._droids_from = math.inf  # the version since which only droids have been awaited

    @abstractmethod
    async def _post(self) -> None:
        """Make one post, of the first of `unposted`."""

    def hear(self, news: News) -> None:
        table, kinds = self.context.table, {event.kind for _, event in news}
        goes_on = "token" in kinds and "stand" not in kinds  # A stand ends the turn.
        if 0 <= self._mid_turn == self.version() - 1:
            # The choice of a token's die does not, nor a rival's move in advance, which is no news.
            goes_on |= kinds == {"pick"} or (not kinds and self.context.mid_draw)
        if goes_on or (kinds & {"draw", "take"} and self.context.mid_draw):
            self._mid_turn = self.version()
        only_droids = droids.awaited(table) is not None and not any(s.asked for s in table.seats)
        if not only_droids or self.context.session.holds:
            self._droids_from = math.inf
        else:
            self._droids_from = min(self._droids_from, self.version())
        self._hold_unsent_break()

    def _hold_unsent_break(self) -> None:
        """A break is short enough to run out while its message waits to be sent."""
        session, table, place = self.context.session, self.context.table, self._placement
        in_break = table.phase == "lobby" and table.policy.break_for
        if in_break and place.live_id is None and not place.sent:
            session.hold("unsent")
        elif "unsent" in session.holds:
            session.release("unsent")

    def version(self) -> int:
        return self.context.table.version

    def note_restart(self) -> None:
        """The time is saved too, since the table may be changed before another crash."""
        context, record = self.context, self.context.record
        if not self._has_more_to_send():
            record.unsure_since = 0
            return
        if not record.unsure_since:
            record.unsure_since = context.session.saved_at
            self._tasks.start(self.save())
        context.channel.note_restart(record.unsure_since)

    def _has_more_to_send(self) -> bool:
        return bool(self.unposted) or self._placement.live_id is None

    async def save(self) -> None:
        if not self._has_more_to_send():
            self.context.record.unsure_since = 0
        if self.unposted:  # A restart looks for posts only if the table is behind.
            self._placement.shown = -1
        await self.context.save()

    def on_caught_up(self) -> None:
        self._on_outcome()

    async def _adopt(self, message_id: int, shows: str, version: int) -> None:
        await super()._adopt(message_id, shows, version)
        self._hold_unsent_break()

    def _is_lost_by(self, error: BaseException) -> bool:
        return self.context.is_lost_by(error)

    def stale(self) -> bool:
        return super().stale() or (bool(self.unposted) and not self._owner.gone)

    def stale_at(self) -> float | None:
        waits = super()._behind() and not self._owner.gone
        return until if waits and self._tasks.now() < (until := self._held_until()) else None

    def _behind(self) -> bool:
        if self.context.session.superseded and self._placement.live_id is None:
            return self._tasks.now() < self.context.record.standings_at + OWED_FOR
        return super()._behind() and self._held_until() <= self._tasks.now()

    def _held_until(self) -> float:
        if self._placement.live_id is None:
            return 0 if self.context.session.superseded else self.context.record.standings_at
        if self._mid_turn == self.version() >= self._droids_from:  # The rest of it follows at once.
            return self._tasks.now() + PICTURES_APART
        only_droids = self._placement.shown >= self._droids_from
        return self._changed_at + PICTURES_APART if only_droids else 0

    def _must_move(self) -> bool:
        # A new message would notify people, which the end of an idle table is not worth.
        return self.context.table.live and super()._must_move()

    async def _make_way(self) -> None:
        if earlier := self.follows:
            earlier.retry_now()
            await earlier.idle(MAKES_WAY_FOR)
            self.follows = earlier if earlier.stale() else None

    async def _catch_up(self) -> None:
        await (self._post() if self.unposted else super()._catch_up())
        self.context.save_soon()

    def _note_posted(self, posted: Sequence[tuple[int, Event]]) -> None:
        """After a match's last showdown, the standings wait as the next hand would."""
        context, record = self.context, self.context.record
        record.posted = posted[-1][0]
        del self.unposted[: len(posted)]
        if context.table.phase == "finished" and not context.table.reason:
            pause = max(context.session.pause_after(event) for _, event in posted)
            record.standings_at = max(record.standings_at, self._tasks.now() + pause)
