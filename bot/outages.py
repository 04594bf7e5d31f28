"""When people could not act: the bot was down, its gateway was cut off, or Discord was failing.

A deadline is enforced only once `confirm` has evidence that Discord can be reached, and it is
first extended by the time that was `lost`.
"""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field

from bot.store.database import Database
from bot.store.faults import StoreError
from bot.tasks import Tasks, Timer
from sabacc.saves.format import Format

log = logging.getLogger(__name__)

FRESH_FOR = 3  # seconds for which an answer shows that Discord can be reached
# An idle bot would not notice an outage, so it probes a quarter of the way to each deadline.
CHECKS, SHORTEST_CHECK = 4, 20
FROZEN_AFTER = 15  # A timer that fires this late shows that the machine was suspended.
# Seconds between probes, in an outage. In a very long one they grow with it, up to the last.
RETRIES, LONGEST_RETRY = (1, 3, 10, 20), 100
SAVE_EVERY = 10  # seconds. After a crash, up to this much extra counts as lost.
MOST_KEPT = 200

Span = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Outage:
    start: float
    end: float
    shard: int | None  # None if it was everyone's


@dataclass(slots=True)
class History:
    worked_at: float = 0  # when everything was last known to work
    outages: list[Outage] = field(default_factory=list)


_KEY = "outages"
_FORMAT = Format("list of outages", History)


@dataclass(eq=False)
class Outages:
    _database: Database
    _tasks: Tasks
    _probe: Callable[[], Awaitable[bool]]  # asks Discord for any answer
    _shard_of: Callable[[int], int]  # gives a server's gateway connection

    def __post_init__(self) -> None:
        self._history = History()
        self.down_since = 0.0  # when everything last worked before this start, if that is known
        self._heard_at = -math.inf
        self._ongoing: dict[int | None, float] = {}  # since when, by shard
        self._known_shards: set[int | None] = set()  # One that has yet to connect is out too.
        self._deadlines: dict[object, float] = {}
        self._subscribers: list[Callable[[], None]] = []
        self._probing: asyncio.Task[object] | None = None
        self._failed_probes = 0
        self._check_at = math.inf
        self._check_timer = Timer(self._tasks, self._check)
        self._retry_timer = Timer(self._tasks, self._probe_and_wait)
        self._saved_at = -math.inf

    # What deadlines ask.

    def is_out(self, guild_id: int | None = None) -> bool:
        """For one server or, with none, for any."""
        if guild_id is None:
            return bool(self._ongoing)
        shard = self._shard_of(guild_id)
        return None in self._ongoing or shard in self._ongoing or shard not in self._known_shards

    def is_cut_off(self, shard: int) -> bool:
        return shard in self._ongoing

    def lost(self, since: float, guild_id: int, also: Iterable[Span] = ()) -> float:
        """The seconds since then in which a server's people could not act, or in those spans."""
        now, shards = self._tasks.now(), (None, self._shard_of(guild_id))
        spans = [(o.start, o.end) for o in self._history.outages if o.shard in shards]
        spans += [(start, now) for shard, start in self._ongoing.items() if shard in shards]
        total, counted_to = 0.0, since
        for start, end in sorted((*spans, *also)):
            if (end := min(end, now)) > counted_to:
                total, counted_to = total + max(end - max(start, counted_to), 0), end
        return total

    async def confirm(self, guild_id: int | None = None) -> bool:
        """Whether Discord can be reached. If not, subscribers hear when it is back."""
        self._notice_freeze()
        if not self.is_out(guild_id) and self._tasks.now() - self._heard_at > FRESH_FOR:
            await self._probe_and_wait()
        return not self.is_out(guild_id)

    def watch(self, key: object, deadline: float | None) -> None:
        """Probe Discord from time to time as this deadline nears. None stops that."""
        if deadline is None:
            self._deadlines.pop(key, None)
        else:
            self._deadlines[key] = deadline
            self._check_before(deadline)

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        """It is called when an outage begins or ends."""
        self._subscribers.append(subscriber)

    # The evidence.

    def note_request(self, answered: bool) -> None:
        """One failure proves nothing, so it is followed by a probe."""
        if answered:
            self._notice_freeze()
            self._heard_at, self._failed_probes = self._tasks.now(), 0
            self.end(None)
            if self._heard_at - self._saved_at >= SAVE_EVERY:
                self._save_soon()
        elif None not in self._ongoing:
            self._start_probe()

    def note_interruption(self) -> None:
        """Count the time since Discord last answered as an outage, and plan the next probe."""
        self.begin(None, max(self._heard_at, self._history.worked_at))
        now, wait = self._tasks.now(), RETRIES[min(self._failed_probes, len(RETRIES) - 1)]
        grown = (now - self._ongoing[None]) / 100 if self._failed_probes else 0
        self._retry_timer.set(now + min(max(wait, grown), LONGEST_RETRY))

    def begin(self, shard: int | None, since: float) -> None:
        self._known_shards.add(shard)
        if shard not in self._ongoing:
            self._ongoing[shard] = since
            self._announce()

    def end(self, shard: int | None) -> None:
        if (start := self._ongoing.pop(shard, None)) is None:
            return
        now, outages = self._tasks.now(), self._history.outages
        outages.append(Outage(start, now, shard))
        if len(outages) > MOST_KEPT:
            outages.remove(min(outages, key=lambda o: (o.end - o.start) / (abs(now - o.end) + 1)))
        if shard is None:
            self._retry_timer.set(None)
        self._save_soon()
        self._announce()

    def _announce(self) -> None:
        for subscriber in self._subscribers:
            subscriber()

    async def _probe_and_wait(self) -> None:
        if probing := self._start_probe():
            await asyncio.wait([probing])

    def _start_probe(self) -> asyncio.Task[object] | None:
        self._probing = self._probing or self._tasks.start(self._run_probe())
        return self._probing

    async def _run_probe(self) -> None:
        heard_before = self._heard_at
        try:
            answered = await self._probe()
        finally:
            self._probing = None
        if answered:
            self.note_request(True)
        elif self._heard_at == heard_before:
            self.note_interruption()
            self._failed_probes += 1

    def _check_before(self, deadline: float) -> None:
        now = self._tasks.now()
        when = now + max((deadline - now) / CHECKS, SHORTEST_CHECK)
        if when < self._check_at:
            self._check_at = when
            self._check_timer.set(when)

    async def _check(self) -> None:
        self._notice_freeze()
        self._check_at = math.inf
        if self._deadlines:
            self._check_before(min(self._deadlines.values()))
            if None not in self._ongoing and self._tasks.now() - self._heard_at >= SHORTEST_CHECK:
                await self._probe_and_wait()

    def _notice_freeze(self) -> None:
        if self._tasks.now() - self._check_at > FROZEN_AFTER:
            self._check_at = math.inf
            self.note_interruption()

    # Across restarts.

    async def load(self) -> None:
        saved = await self._database.recall(_KEY)
        try:
            self._history = _FORMAT.loads(saved) if saved else History()
        except ValueError as error:  # Then every clock is given all the time since it last moved.
            log.warning("%s", error)
        self.down_since = self._history.worked_at

    def _save_soon(self) -> None:
        self._saved_at = self._tasks.now()
        self._tasks.start(self.save())

    async def save(self, until: float | None = None) -> None:
        """`until` is when the bot stopped, if it is stopping."""
        history = self._history
        worked_at = min([until or self._heard_at, *self._ongoing.values()])
        if self._known_shards - {None}:  # Requests can be answered before any click can arrive.
            history.worked_at = max(worked_at, history.worked_at)
        try:
            await self._database.remember(_KEY, _FORMAT.dumps(history))
        except StoreError as error:  # Harmless: after a crash, more time is given back.
            log.debug("The list of outages was not saved: %s", error)
