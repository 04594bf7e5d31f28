"""What every session has: a lock, subscribers, a timer and lost time."""

import asyncio
import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from bot.outages import Outages, Span
from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tasks import Tasks, Timer
from sabacc import Event

log = logging.getLogger(__name__)

News = Sequence[tuple[int, Event]]  # the events of a change, with their numbers
# The bot is down, its server is, its messages are failing, or its first is yet to be sent.
Hold = Literal["offline", "unavailable", "unseen", "unsent"]

STALLED_AFTER = 3  # failures in a row, after which players are told
STORE_RETRY, FAULT_RETRY = 30, 600


class Subject(Protocol):
    """What a session runs."""

    id: str
    guild_id: int
    channel_id: int


class BaseSession(ABC):
    def __init__(
        self, kind: str, subject: Subject, database: Database, tasks: Tasks, outages: Outages
    ) -> None:
        self.name = f"{kind} {subject.id}"  # for the log
        self.id, self.guild_id, self.channel_id = subject.id, subject.guild_id, subject.channel_id
        self.gone = False  # whether its channel has been deleted
        self.holds: set[Hold] = set()
        self.saved_at = tasks.now()  # Each commit gives back the time lost since the last.
        self._database = database
        self._tasks = tasks
        self._outages = outages
        self._lock = asyncio.Lock()
        self._timer = Timer(tasks, self._on_timer)
        self._subscribers: list[Callable[[News], None]] = []
        self._stops: list[Span] = []  # when its clocks were stopped. The last may have no end.
        self._interrupted = False  # whether it may have lost time since its last commit

    def subscribe(self, subscriber: Callable[[News], None]) -> None:
        """It is called after each commit, and whenever else there may be something to show."""
        self._subscribers.append(subscriber)

    def start(self) -> None:
        """Set its timer, and have it shown."""
        self._announce()

    @abstractmethod
    def report_failures(self, message: object, failures: int) -> None:
        """How often in a row one of its public messages has failed: 0 once it gets through."""

    @abstractmethod
    async def report_gone(self) -> None:
        """Its channel has been deleted, or the bot removed."""

    async def report_locked(self) -> None:  # noqa: B027
        """Its thread has been locked. Most sessions wait for it to be unlocked."""

    @property
    @abstractmethod
    def live(self) -> bool:
        """Whether it has yet to end."""

    @property
    @abstractmethod
    def retired(self) -> bool:
        """Whether it is over, with nothing more to show."""

    @property
    @abstractmethod
    def urgency(self) -> float:
        """About how many seconds its people can wait for it, after an outage."""

    @abstractmethod
    def deadline(self) -> float | None:
        """When it next does something that could harm a player, such as ending a turn."""

    @abstractmethod
    def _next_due(self) -> float | None:
        """When it next does anything."""

    @abstractmethod
    async def _do_what_is_due(self, now: float) -> None:
        """There may be nothing: a click can get in first, and a timer can fire slightly early."""

    @abstractmethod
    def _moves_deadlines(self, lost: float) -> bool:
        """Whether losing these seconds moves any of its deadlines."""

    # Lost time.

    def hold(self, why: Hold = "offline") -> None:
        """Stop its clocks while people cannot reach the bot, or cannot see its messages."""
        self.holds.add(why)
        self._note_stop()
        self._set_timer()

    def release(self, why: Hold = "offline") -> None:
        """Start its clocks, which are given back what they lost."""
        self.holds.discard(why)
        if not self.holds:
            now = self._tasks.now()
            self._stops = [(start, min(end, now)) for start, end in self._stops]
            self._interrupted = self.has_lost_time
        self._announce()

    @property
    def has_lost_time(self) -> bool:
        """Whether it has lost enough time, since its last commit, to move a deadline."""
        return self._interrupted and self._moves_deadlines(self._lost())

    @property
    def awaits_lost_time(self) -> bool:
        """Whether its deadlines are about to move, so that nobody should be told of them yet."""
        return "offline" in self.holds or (self.has_lost_time and not self.holds)

    def _lost(self) -> float:
        return self._outages.lost(self.saved_at, self.guild_id, self._stops)

    def _note_stop(self) -> None:
        self._interrupted = True
        if not self._stops or self._stops[-1][1] < math.inf:
            self._stops.append((self._tasks.now(), math.inf))

    def _note_saved(self, now: float) -> None:
        self.saved_at, self._stops, self._interrupted = now, [], False
        if self.holds:
            self._note_stop()

    # The timer.

    def _set_timer(self) -> None:
        self._timer.set(self._next_due())
        self._outages.watch(self, self.deadline())

    def _announce(self, news: News = ()) -> None:
        self._set_timer()
        for subscriber in self._subscribers:
            subscriber(news)

    async def _on_timer(self) -> None:
        now, deadline = self._tasks.now(), self.deadline()
        try:
            if deadline is None or now < deadline or await self._outages.confirm(self.guild_id):
                await self._do_what_is_due(now)
            else:
                self.hold()
        except StoreError as error:
            log.warning("%s: what fell due could not be saved: %s", self.name, error)
            self._timer.set(self._tasks.now() + STORE_RETRY)
        except Exception:  # With no timer set, it would never move again.
            log.exception("%s: what fell due failed", self.name)
            self._timer.set(self._tasks.now() + FAULT_RETRY)
