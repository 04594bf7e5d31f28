"""One budget for the requests that Discord limits for the whole bot."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from itertools import cycle

from aiolimiter import AsyncLimiter

from bot.transport.errors import SHORT_WAIT, HeldBack

# Discord allows 50 in a second. A burst on top of a second's worth must stay under that.
A_SECOND, BURST = 45, 3
URGENT_SHARE = 3  # urgent requests for each other one, while both kinds wait
BUSY_SHARE, BUSY_OVER = 0.75, 10  # It is busy above this share of the rate, over so many seconds.

# Discord bans a bot for 10,000 answers of 401, 403 or 429 in ten minutes.
WINDOW = 10 * 60
# A refused channel is not retried once its server has had 60 refusals, or the bot 500.
# At 900 every request stops.
SERVER_REFUSALS, MANY_REFUSALS, MOST_REFUSALS = 60, 500, 900
# After its share of refusals, a server gets requests only in channels where one has just worked.
# The lean share applies once the bot has had `MANY_REFUSALS`.
SERVER_SHARE, LEAN_SHARE = 120, 5
PROVEN_FOR = 60 * 60

Lane = dict[int | None, deque[asyncio.Future[None]]]  # by server, in the order of their turns


class Budget:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.limiter = AsyncLimiter(BURST, BURST / A_SECOND)
        self._lanes: dict[bool, Lane] = {True: {}, False: {}}  # by urgency
        self._preferences = cycle([True] * URGENT_SHARE + [False])
        self._dispatcher: asyncio.Task[None] | None = None
        self._paused_until = 0.0
        self._asked: deque[float] = deque(maxlen=1000)  # when the latest requests asked for a turn
        self._refusals: deque[tuple[float, int | None, int | None]] = deque()
        self._by_server: Counter[int | None] = Counter()
        self._refused: dict[int | None, float] = {}  # by channel: when, unless it got through since
        self._worked: dict[int | None, float] = {}  # by channel: when, the oldest first

    @property
    def shut(self) -> bool:
        """Whether no request may be made: in a long pause, or after too many refusals."""
        return self._paused_until - self._now() > SHORT_WAIT or self.spent

    @property
    def busy(self) -> bool:
        """Whether it is near enough to the limit that requests for comfort should be spared."""
        many = round(A_SECOND * BUSY_SHARE * BUSY_OVER)
        return len(self._asked) >= many and self._asked[-many] > self._now() - BUSY_OVER

    @property
    def spent(self) -> bool:
        self._forget_old_refusals()
        return len(self._refusals) >= MOST_REFUSALS

    async def turn(self, guild_id: int | None, channel_id: int | None, *, urgent: bool) -> None:
        """Wait until a request may leave. Servers take turns, so none can starve another."""
        self._require_open(guild_id, channel_id)
        self._asked.append(self._now())
        no_queue = self._dispatcher is None and self._paused_until <= self._now()
        if no_queue and self.limiter.has_capacity():
            await self.limiter.acquire()
            return
        called = asyncio.get_running_loop().create_future()
        self._lanes[urgent].setdefault(guild_id, deque()).append(called)
        self._dispatcher = self._dispatcher or asyncio.create_task(self._dispatch())
        await called
        self._require_open(guild_id, channel_id)

    def pause(self, seconds: float) -> None:
        """Discord has said that the whole bot must wait."""
        self._paused_until = max(self._paused_until, self._now() + seconds)

    def note_refusal(self, guild_id: int | None, channel_id: int | None) -> None:
        guild_id = guild_id or channel_id  # A DM counts as a server of its own.
        now = self._refused[channel_id] = self._now()
        self._refusals.append((now, guild_id, channel_id))
        self._by_server[guild_id] += 1

    def note_success(self, channel_id: int | None) -> None:
        self._refused.pop(channel_id, None)
        if channel_id is not None:
            self._worked.pop(channel_id, None)
            now = self._worked[channel_id] = self._now()
            while self._worked[oldest := next(iter(self._worked))] < now - PROVEN_FOR:
                del self._worked[oldest]

    def is_over_share(self, guild_id: int | None) -> bool:
        self._forget_old_refusals()
        share = LEAN_SHARE if len(self._refusals) >= MANY_REFUSALS else SERVER_SHARE
        return self._by_server[guild_id] >= share

    def _require_open(self, guild_id: int | None, channel_id: int | None) -> None:
        if self.shut:
            raise HeldBack(self._paused_until - self._now())
        guild_id = guild_id or channel_id
        many = self._by_server[guild_id] >= SERVER_REFUSALS or len(self._refusals) >= MANY_REFUSALS
        if many and channel_id is not None and channel_id in self._refused:
            raise HeldBack(0)
        if guild_id is not None and self.is_over_share(guild_id) and channel_id not in self._worked:
            raise HeldBack(0)

    def _forget_old_refusals(self) -> None:
        while self._refusals and self._refusals[0][0] < self._now() - WINDOW:
            when, guild_id, channel_id = self._refusals.popleft()
            self._by_server -= Counter([guild_id])
            if self._refused.get(channel_id) == when:
                del self._refused[channel_id]

    async def _dispatch(self) -> None:
        try:
            while any(self._lanes.values()):
                if 0 < (wait := self._paused_until - self._now()) <= SHORT_WAIT:
                    await asyncio.sleep(wait)
                await self.limiter.acquire()
                self._call_next()
        finally:
            self._dispatcher = None

    def _call_next(self) -> None:
        urgent = next(self._preferences)
        while lane := self._lanes[urgent] or self._lanes[not urgent]:
            guild_id = next(iter(lane))
            waiting = lane.pop(guild_id)
            called = waiting.popleft()
            if waiting:
                lane[guild_id] = waiting  # at the back
            if not called.done():  # Or else it has timed out.
                called.set_result(None)
                return
