"""One table in play. Every change takes one path: check, apply to a copy, commit, adopt."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Concatenate, ParamSpec

import aiosqlite

from bot.outages import Outages
from bot.session import STALLED_AFTER, BaseSession, Hold, News
from bot.store.database import Database, Writes
from bot.store.faults import StoreError
from bot.tables import clock, droids, hosting, lost_time, queries, stored
from bot.tables.draft import Draft, pause_after
from bot.tables.table import Table
from bot.tasks import Tasks
from bot.timekeeping import earliest
from sabacc import Event, Move, View

log = logging.getLogger(__name__)

P = ParamSpec("P")
# Called in the transaction that ends a table, before that is written. So it may edit the table.
Recorder = Callable[[aiosqlite.Connection, Draft], Awaitable[None]]
# Given the table before a draft that has a `decision`, returns more to commit with that move.
Keeper = Callable[[Table, Draft], Writes]

# A move's messages share its views. An idle table would only give the garbage collector work.
TABLES_WITH_VIEWS = 100
_RECENT_VIEWS: deque[dict[int | None, View]] = deque()


class Session(BaseSession):
    def __init__(
        self,
        table: Table,
        database: Database,
        tasks: Tasks,
        outages: Outages,
        droid_pause: float,
        recorders: Sequence[Recorder],
        markers: Sequence[Callable[[Table], None]],
        keepers: Sequence[Keeper],
    ) -> None:
        super().__init__("Table", table, database, tasks, outages)
        self.table = table  # always the last committed state
        self.superseded = False  # over, and another table has opened in its channel
        self._retired = False
        self._recorders = recorders
        self._markers = markers
        self._keepers = keepers
        self._droid_pause = droid_pause
        self._droid_due: float | None = None
        self._droid_thinking = False
        self._failures: dict[object, int] = {}  # by message
        self._unseen_since = 0.0
        self._views: dict[int | None, View] = {}

    @property
    def live(self) -> bool:
        return self.table.live

    @property
    def retired(self) -> bool:
        return self._retired

    def view(self, seat: int | None) -> View:
        if not self._views:
            _RECENT_VIEWS.append(self._views)
            while len(_RECENT_VIEWS) > TABLES_WITH_VIEWS:
                _RECENT_VIEWS.popleft().clear()
        if seat not in self._views:
            self._views[seat] = self.table.match.view(seat)
        return self._views[seat]

    def pause_after(self, event: Event) -> float:
        return pause_after(event, self._droid_pause)

    async def change(
        self, action: Callable[Concatenate[Draft, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Apply an action, or raise its `Refusal` or a `StoreError` with nothing changed."""
        async with self._lock:
            await self._commit(lambda draft: action(draft, *args, **kwargs))

    def start(self, news: News = ()) -> None:
        self._schedule_droid(self._droid_pause)
        self._announce(news)

    def hold(self, why: Hold = "offline") -> None:
        self._droid_due = None
        super().hold(why)

    def release(self, why: Hold = "offline") -> None:
        self.holds.discard(why)
        self._schedule_droid(self._droid_pause)
        super().release(why)

    def supersede(self) -> None:
        self.superseded = True
        self._announce()

    # What its messages report.

    @property
    def stalled(self) -> bool:
        return any(failures >= STALLED_AFTER for failures in self._failures.values())

    def report_failures(self, message: object, failures: int) -> None:
        if failures:
            self._unseen_since = self._unseen_since if self._failures else self._tasks.now()
            self._failures[message] = failures
            self.hold("unseen")
            self._announce()
        elif self._failures.pop(message, 0) and not self._failures:
            self.release("unseen")

    async def report_gone(self, *, for_good: bool = False) -> None:
        await self.change(hosting.lose_channel, for_good=for_good)
        self.gone = True
        self._announce()

    async def report_locked(self) -> None:
        if self.table.policy.home_channel:
            await self.report_gone()

    def report_caught_up(self, *, current: bool) -> None:
        if not self.table.live and not self.retired:
            self._retired = True
            if current:  # Or else the next start has another try at showing its end.
                self._tasks.start(self._drop_message_ids())
            self._announce()

    async def _drop_message_ids(self) -> None:
        try:
            await queries.drop_message_ids(self._database, self.table.id)
        except StoreError as error:  # Harmless: the next start finds it over, and tries again.
            log.warning("%s could not have its message ids deleted: %s", self.name, error)

    # Time.

    @property
    def urgency(self) -> float:
        table = self.table
        watched = table.phase != "paused" and table.timed
        return table.rules.table.turn_seconds if watched else clock.PAUSE_LIFE

    def deadline(self) -> float | None:
        return self._gives_up_at() if self.holds else clock.next_deadline(self.table)

    def _moves_deadlines(self, lost: float) -> bool:
        return lost_time.moves_deadlines(self.table, self._tasks.now(), lost)

    def _next_due(self) -> float | None:
        now = self._tasks.now()
        if self.holds:
            return self._gives_up_at()
        if self.has_lost_time:
            return now
        times = clock.next_due(self.table), clock.next_reminder(self.table, now), self._droid_due
        return earliest(*times)

    def _gives_up_at(self) -> float | None:
        """When a table that cannot be shown counts as lost. A referee decides for its own."""
        over = self.gone or self.retired
        if over or "offline" in self.holds or (self.table.policy.refereed and self.table.live):
            return None
        since = self._unseen_since
        return since + clock.PAUSE_LIFE + self._outages.lost(since, self.guild_id)

    async def _do_what_is_due(self, now: float) -> None:
        if self.holds and (deadline := self._gives_up_at()) and deadline <= now:
            await self.report_gone()
        async with self._lock:
            if self.holds:
                self._set_timer()
                return
            if self.has_lost_time:
                await self._commit(lambda draft: None)  # Any commit gives the time back.
            elif clock.is_due(self.table, now):
                await self._commit(clock.tick)
        if self._droid_due is not None and self._droid_due <= self._tasks.now():
            await self._move_droid()
        self._schedule_droid(self._droid_pause)
        self._announce()

    def _schedule_droid(self, pause: float) -> None:
        if self.holds or self._droid_thinking or droids.awaited(self.table) is None:
            self._droid_due = None
        elif self._droid_due is None:
            self._droid_due = self._tasks.now() + pause

    async def _move_droid(self) -> None:
        seat = droids.awaited(self.table)
        assert seat is not None
        view = self.view(seat)
        self._droid_due, self._droid_thinking = None, True
        try:
            move = await self._think(seat, view)
            async with self._lock:
                if droids.awaited(self.table) == seat and self.view(seat) == view:
                    await self._commit(lambda draft: droids.play(draft, seat, move))
        finally:
            self._droid_thinking = False
        again = droids.awaited(self.table) == seat and self.view(seat).round == view.round
        # A draw and its discard are one move.
        self._schedule_droid(0 if again else self._droid_pause)

    async def _think(self, seat: int, view: View) -> Move:
        table = self.table
        try:  # In a thread and outside the lock, so that it holds up nobody.
            droid = table.seats[seat].player(table.policy.droid_seed(view))
            return await asyncio.to_thread(droid.choose, view)
        except Exception:  # No clock runs for a droid, so nothing else would move the table on.
            log.exception("%s: a droid could not decide", self.name)
            return table.match.default_move(seat)

    async def _commit(self, action: Callable[[Draft], None]) -> None:
        draft = Draft(self.table.copy(), self._tasks.now(), self._droid_pause)
        if self._interrupted:
            lost_time.give_back(draft, self._lost())
        action(draft)
        for mark in self._markers:
            mark(draft.table)
        draft.table.version += 1
        try:
            await self._save(draft)
        except StoreError:
            self._note_stop()  # Nobody can move until something can be saved.
            raise
        self.table = draft.table
        self._views.clear()
        self._note_saved(draft.now)
        self._schedule_droid(self._droid_pause)
        self._announce(stored.numbered(draft))

    async def _save(self, draft: Draft) -> None:
        kept: Writes = {}
        for keep in self._keepers if draft.decision else ():
            kept |= keep(self.table, draft)
        if draft.table.live or not self.table.live:
            await queries.save(self._database, stored.to_save(draft, self.table), kept)
            return
        async with self._database.transaction() as db:
            for record in self._recorders:
                await record(db, draft)
            await queries.write(db, stored.to_save(draft, self.table), kept)
