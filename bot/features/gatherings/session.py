"""One gathering under way. Like a table, it is changed on a copy and then committed."""

from abc import abstractmethod
from collections.abc import Callable
from copy import deepcopy
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec

from bot.common.names import User
from bot.features.gatherings import fixtures, queries, schedule, signup
from bot.features.gatherings.kind import Kind
from bot.features.gatherings.state import Fixture, G, Gathering
from bot.features.gatherings.when import Start
from bot.features.standings.queries.seasons import Contest, Placing
from bot.outages import Outages
from bot.screens.screen import Screen
from bot.session import STALLED_AFTER, STORE_RETRY, BaseSession
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tables import hosting
from bot.tables import queries as table_queries
from bot.tables.registry import Registry
from bot.tables.session import Session
from bot.tables.table import Table
from bot.tasks import Tasks
from bot.timekeeping import DAY, HOUR, earliest
from sabacc.sentences import Text

P = ParamSpec("P")

LONGEST_WAIT = 14 * DAY  # for a host to start it, or for a fault to be mended
SHORTEST_WAIT = 6 * HOUR  # for that fault, however old the gathering
SHORT_OUTAGE = 60  # An outage shorter than this changes no plans.


class GatheringSession(BaseSession, Generic[G]):
    kind: ClassVar[Kind[Any]]

    def __init__(
        self, gathering: G, tables: Registry, database: Database, tasks: Tasks, outages: Outages
    ) -> None:
        super().__init__(gathering.KIND.capitalize(), gathering, database, tasks, outages)
        self.gathering = gathering  # always the last committed state
        self.opening = False  # whether its first commit is yet to be made
        self.next_week: G | None = None  # saved when this one was marked done
        self.tables = tables
        self.neighbours: Callable[[], list[G]] = list  # the others of its kind in its channel
        self.trouble: Text = ""  # why its next tables cannot be set up
        self._seen = True
        self._stuck_since: float | None = None
        self._retry_at: float | None = None  # after a failed save, to see when the fault ends
        self._opened: set[str] = set()  # its tables, running or over

    @property
    def live(self) -> bool:
        return self.gathering.live

    @property
    def retired(self) -> bool:
        return self.gathering.done

    # What each kind decides.

    @abstractmethod
    async def start_now(self, user: User) -> None: ...

    @abstractmethod
    async def withdraw(self, user: User) -> None: ...

    @abstractmethod
    def check_move(self, typed: Start, to: Start) -> Screen | None:
        """Refuse a start that does not suit it, or return a question to ask the host first."""

    @abstractmethod
    async def kick(self, user: User, user_id: int) -> None: ...

    @abstractmethod
    async def _settle(self, table_id: str, table: Table | None) -> None:
        """Record the result of a table that is over. `table` is None if it cannot be read."""

    @abstractmethod
    def _placings(self, finished: G) -> list[Placing]:
        """What it adds to the season."""

    def after_withdrawal(self, user: User) -> Text:
        return self.kind.whereabouts(self.gathering, user.id)

    async def move(self, user: User, to: Start) -> None:
        await self.change(signup.move, user, to, self._tasks.now())

    async def cancel(self, user: User, *, for_good: bool) -> None:
        await self.change(signup.cancel, user, for_good=for_good)

    async def note_stopped(self, user: User) -> Text:
        """The user has stopped one of its matches. Returns the penalty, in words."""
        return ""

    def _next_week(self, ended: G) -> G | None:
        return None

    def _table_state(self, session: Session) -> object:
        """The facts about one of its tables that it must react to when they change."""
        return session.table.live, session.stalled

    def _play_due(self) -> float | None:
        """When it next has something to do while it runs, besides settling its tables."""
        return None

    def _play_deadline(self) -> float | None:
        """When it next does something that could cost a player, while it runs."""
        return None

    async def _run_play(self, now: float) -> None:
        self._announce()

    def _give_back(self, draft: G, lost: float, now: float) -> None:
        draft.since += lost

    # Changes.

    async def change(
        self, action: Callable[Concatenate[G, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        async with self._lock:
            before, draft = self.gathering, deepcopy(self.gathering)
            now = self._tasks.now()
            if owed := self.has_lost_time:
                self._give_back(draft, self._lost(), now)
            action(draft, *args, **kwargs)
            for user_id in () if draft.live else draft.forgetting:
                signup.erase(draft, user_id)
            contest = self._contest(draft) if draft.phase == "finished" and before.live else None
            next_week = self._next_week(draft) if draft.done and not before.done else None
            rows = [self.kind.row(saved, now) for saved in (draft, next_week) if saved]
            try:
                await queries.save(self._database, self.kind.sql_table, rows, contest)
            except StoreError:
                self._note_stop()  # Its clocks stop, since nobody can join while saves fail.
                self._retry_at = now + STORE_RETRY
                self._set_timer()
                raise
            self.gathering, self.next_week, self._retry_at = draft, next_week, None
            self.opening = False
            if owed or not self.holds:
                self._note_saved(now)
        self._announce()

    def _contest(self, finished: G) -> Contest | None:
        placings = self._placings(finished)
        variant = self.kind.variant(finished)
        about = finished.id, finished.guild_id, finished.KIND, finished.name, variant
        result = self._tasks.now(), placings, finished.counts_at, finished.channel_id
        return Contest(*about, *result) if len(placings) > 1 else None

    async def forget(self, user_id: int) -> None:
        await self.change(signup.forget, user_id)
        await self.appoint_referee()

    async def appoint_referee(self) -> None:
        """Its host may have changed, and referees the tables that are open too."""
        for session in self.running:
            await session.change(hosting.appoint, self.gathering.host_id)

    # Its tables.

    def table_of(self, user_id: int) -> Session | None:
        fixture = self.gathering.fixture_of(user_id)
        return self.tables.live(fixture.table_id) if fixture else None

    @property
    def running(self) -> list[Session]:
        return [live for m in self.gathering.unsettled if (live := self.tables.live(m.table_id))]

    @property
    def unseen(self) -> bool:
        return any(session.stalled for session in self.running)

    @property
    def unseated(self) -> list[Fixture]:
        """The fixtures whose tables have yet to open."""
        unsettled = self.gathering.unsettled if self.gathering.live else ()
        return [fixture for fixture in unsettled if fixture.table_id not in self._opened]

    async def find_tables(self) -> None:
        """After a restart."""
        for fixture in self.gathering.unsettled:
            if await table_queries.find(self._database, fixture.table_id):
                self._opened.add(fixture.table_id)
        for session in self.running:
            self._follow(session)

    async def open_table(self, table_id: str, lost: Table | None) -> None:
        # Under the lock, or someone who steps out just now would still be expected at it.
        async with self._lock:
            if (fixture := fixtures.find(self.gathering, table_id)) is None:
                return
            table = fixtures.table_for(self.gathering, fixture, lost, self._tasks.now())
            self._follow(await self.tables.open(table))
            self._opened.add(table_id)
        self._announce()

    def _follow(self, session: Session) -> None:
        last = self._table_state(session)

        def changed(_: object) -> None:
            nonlocal last
            if last != (last := self._table_state(session)):
                self._announce()

        session.subscribe(changed)

    def to_settle(self) -> str | None:
        opened = (m.table_id for m in self.gathering.unsettled if m.table_id in self._opened)
        return next((table_id for table_id in opened if not self.tables.live(table_id)), None)

    # What its messages report.

    def report_trouble(self, trouble: Text) -> None:
        self.trouble = trouble
        self._set_timer()

    def report_failures(self, message: object, failures: int) -> None:
        self._seen = failures < STALLED_AFTER
        self._set_timer()

    async def report_gone(self) -> None:
        await self.change(signup.abandon)
        self.gone = True
        self._announce()

    async def report_ending_shown(self) -> None:
        await self.change(Gathering.mark_done)

    # Time.

    @property
    def urgency(self) -> float:
        planned = schedule.next_due(self.gathering)
        if self.gathering.phase != "signup":
            return 0
        return LONGEST_WAIT if planned is None else planned - self._tasks.now()

    def deadline(self) -> float | None:
        if self.holds or self.gathering.done:
            return None
        planned = schedule.next_due(self.gathering)
        return earliest(planned, self._play_deadline(), self._gives_up_at())

    @property
    def overdue(self) -> bool:
        """Whether its reminder or its start is due and not yet done."""
        due = schedule.next_due(self.gathering)
        return due is not None and due <= self._tasks.now()

    def _moves_deadlines(self, lost: float) -> bool:
        """A start that is still to come keeps its time."""
        return lost >= SHORT_OUTAGE and self.gathering.live and not schedule.awaited(self.gathering)

    def _next_due(self) -> float | None:
        gathering = self.gathering
        if self.to_settle() if gathering.live else self.running:
            return self._tasks.now()
        if self.holds:
            return None
        if self.has_lost_time:
            return self._tasks.now()
        retry_at = self._retry_at if gathering.live else None
        return earliest(self.deadline(), self._play_due(), retry_at)

    def _gives_up_at(self) -> float | None:
        gathering = self.gathering
        if gathering.phase == "signup":
            return None if schedule.awaited(gathering) else gathering.since + LONGEST_WAIT
        stuck = (self.trouble or self.unseen) if gathering.live else not self._seen
        self._stuck_since = (self._stuck_since or self._tasks.now()) if stuck else None
        if self._stuck_since is None or gathering.done:
            return None
        lost = self._outages.lost(self._stuck_since, self.guild_id)
        return max(gathering.since + LONGEST_WAIT, self._stuck_since + SHORTEST_WAIT + lost)

    async def _do_what_is_due(self, now: float) -> None:
        gathering = self.gathering

        def is_due(due: float | None) -> bool:
            return due is not None and due <= now and not self.holds

        if gathering.live and (table_id := self.to_settle()):
            await self._settle(table_id, await self.tables.recall(table_id))
        elif not gathering.live and self.running:
            if self.gone:
                await self.running[0].report_gone(for_good=True)
            else:
                await self.running[0].change(hosting.close, "host", gathering.host_id)
        elif (self.has_lost_time and not self.holds) or is_due(self._retry_at):
            await self.change(lambda _: None)  # Any commit gives the time back.
        elif is_due(schedule.next_due(gathering)):
            await self.change(schedule.tick, now, self.kind.begin)
        elif is_due(self._play_due()):
            await self._run_play(now)
        elif is_due(self._gives_up_at()):
            await self.change(signup.abandon if gathering.live else Gathering.mark_done)
        else:
            self._announce()


AnySession = GatheringSession[Any]
