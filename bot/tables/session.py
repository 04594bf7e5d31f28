"""One table in play. Every change takes one path: check, apply to a copy, commit, adopt."""

import asyncio
import logging
from collections.abc import Callable
from typing import Concatenate, Literal, ParamSpec

import sabacc
from bot.store import tables as store
from bot.store.database import Database, StoreError
from bot.tables import clock, droids, records
from bot.tables.table import Draft, Table
from bot.tasks import Alarm, Tasks
from sabacc import Event, Move, View

log = logging.getLogger(__name__)

P = ParamSpec("P")
Hold = Literal["offline", "unseen"]

STORE_RETRY = 30


class Session:
    def __init__(self, table: Table, database: Database, tasks: Tasks, droid_pause: float) -> None:
        self.table = table  # always the last committed state
        self.posts: list[tuple[int, Event]] = []  # committed, and yet to be posted
        self.on_change: Callable[[], None] = lambda: None
        self.holds: set[Hold] = set()
        self._database = database
        self._tasks = tasks
        self._lock = asyncio.Lock()
        self._alarm = Alarm(tasks, self._tick)
        self._droid_alarm = Alarm(tasks, self._move_droid)
        self._droid_pause = droid_pause
        self._droid_thinking = False
        self._owes_time = False
        self._views: dict[int | None, View] = {}

    def view(self, seat: int | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.table.match.view(seat)
        return self._views[seat]

    async def change(
        self, action: Callable[Concatenate[Draft, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Apply an action, or raise its `Refusal` or a `StoreError` with nothing changed."""
        async with self._lock:
            await self._commit(lambda draft: action(draft, *args, **kwargs))

    @property
    def held(self) -> bool:
        return bool(self.holds)

    def hold(self, why: Hold = "offline") -> None:
        """Stop the clock while players cannot reach the bot, or see the table."""
        self.holds.add(why)
        self._owes_time = True
        self._alarm.set(None)
        self._droid_alarm.set(None)

    def release(self, why: Hold = "offline") -> None:
        """Start the clock. Time that ran out while it was held is given back."""
        self.holds.discard(why)
        if self.held:
            return
        now = self._tasks.now()
        self._owes_time = self._owes_time and clock.lapsed(self.table, now)
        self._alarm.set(now if self._owes_time else clock.next_due(self.table))
        self._call_droid(self._droid_pause)

    async def _tick(self) -> None:
        async with self._lock:
            try:
                if self.held:
                    return
                if self._owes_time:
                    await self._commit(lambda draft: None)
                elif clock.is_due(self.table, self._tasks.now()):
                    await self._commit(clock.tick)
                else:  # A click got in first, or the timer rang a hair early.
                    self._alarm.set(clock.next_due(self.table))
            except StoreError as error:
                log.warning("Table %s: its clock could not be saved: %s", self.table.id, error)
                self._alarm.set(self._tasks.now() + STORE_RETRY)

    def _call_droid(self, pause: float) -> None:
        busy = self.held or self._droid_thinking or self._droid_alarm.is_set
        if not busy and droids.awaited(self.table) is not None:
            self._droid_alarm.set(self._tasks.now() + pause)

    async def _move_droid(self) -> None:
        seat = droids.awaited(self.table)
        if seat is None or self._droid_thinking:
            return
        self._droid_thinking, pause = True, self._droid_pause
        try:
            view = self.view(seat)
            move = await self._think(seat, view)
            async with self._lock:
                if droids.awaited(self.table) == seat and self.view(seat) == view:
                    await self._commit(lambda draft: droids.play(draft, seat, move))
            if droids.awaited(self.table) == seat and self.view(seat).stage == view.stage:
                pause = 0  # A draw and its discard read as one move.
        except StoreError as error:
            log.warning("Table %s: a droid's move could not be saved: %s", self.table.id, error)
            pause = STORE_RETRY
        finally:
            self._droid_thinking = False
        self._call_droid(pause)

    async def _think(self, seat: int, view: View) -> Move:
        table = self.table
        try:  # In a thread and outside the lock, so that it holds up nobody.
            return await asyncio.to_thread(sabacc.droid(table.seats[seat].droid or "").choose, view)
        except Exception:  # No clock runs for a droid, so nothing else would move the table on.
            log.exception("Table %s: a droid could not decide", table.id)
            return table.match.default_move(seat)

    async def _commit(self, action: Callable[[Draft], None]) -> None:
        draft = Draft(self.table.copy(), self._tasks.now())
        if self._owes_time:
            clock.forgive(draft)
        action(draft)
        draft.table.version += 1
        try:
            await store.save(self._database, records.to_save(draft, self.table))
        except StoreError:
            self._owes_time = True
            raise
        self.table = draft.table
        self.posts += [(number, event) for number, event in records.numbered(draft) if event.title]
        self._views = {}
        self._owes_time = self.held
        if not self.held:
            self._alarm.set(clock.next_due(self.table))
        self._call_droid(self._droid_pause)
        self.on_change()
