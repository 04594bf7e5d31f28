"""Many servers whose game nights start in the same second, under Discord's rate limits."""

import asyncio
import math
import time
from random import Random
from typing import Any

from benchmarks.figure import Figure
from benchmarks.rig import GAMES, rig
from tests.support import look
from tests.support.loopback.evening import Evening, NightThread
from tests.support.loopback.party import gather
from tests.support.loopback.waiting import eventually

SERVERS, GUESTS = 50, 6
PLANNED_AHEAD = 70  # seconds
NOTICING = 2, 15  # seconds from a ping to its press
BETWEEN_CLICKS = 4  # at each table, on average
PLAYS_FOR = 45  # seconds after the deal
LATENCY, PACE = 0.06, 1.5
PATIENCE = 180


class Server:
    """Its guests, and when they first saw each thing, in seconds from the night's start."""

    def __init__(self, evening: Evening, starts_at: int, chance: Random) -> None:
        self.evening, self._starts_at, self._chance = evening, starts_at, chance
        self.notice = self.all_sat = math.inf
        self.breaks: dict[int, float] = {}  # by thread, as are the deals
        self.deals: dict[int, float] = {}
        self.moves = 0
        evening.discord.backend.watchers.append(self._watch)

    @property
    def _now(self) -> float:
        return time.time() - self._starts_at

    def _watch(self, message: Any) -> None:
        where = message.channel_id
        if where == self.evening.channel_id and "is starting" in message.content:
            self.notice = min(self.notice, self._now)
        elif where in (thread.channel_id for thread in self.evening.threads):
            if look.is_break(message):
                self.breaks.setdefault(where, self._now)
            elif look.is_table(message) and not look.is_ending(message):
                self.deals.setdefault(where, self._now)

    async def plan(self) -> None:
        evening = self.evening
        await evening.slash(evening.host, "night", when=f"<t:{self._starts_at}>", **evening.options)
        assert await eventually(lambda: evening.cards), "The night was not announced."
        for name in evening.guests:
            await self._press(name, "Going", lambda: evening.cards)

    async def attend(self) -> None:
        evening = self.evening
        assert await eventually(lambda: self.notice < math.inf, PATIENCE), "It did not start."
        await asyncio.gather(*(self._sit_down(name) for name in evening.guests))
        self.all_sat = self._now
        await asyncio.gather(*map(self._fetch_panel, evening.guests))
        await asyncio.gather(*map(self._play, evening.threads))

    async def _press(self, name: str, label: str, messages: Any) -> None:
        def find() -> Any:
            return next((m for m in messages() if look.button(m, label)), None)

        while not (message := find()):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await self.evening.click(name, message, look.button(message, label))

    async def _sit_down(self, name: str) -> None:
        await asyncio.sleep(self._chance.uniform(*NOTICING))
        await self._press(name, "Sit down", lambda: self.evening.cards)

    async def _fetch_panel(self, name: str) -> None:
        def pings() -> list[Any]:
            greetings = (m for thread in self.evening.threads for m in thread.greetings)
            return [m for m in greetings if f"<@{self.evening.guests[name]}>" in m.content]

        while not pings():  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        await asyncio.sleep(self._chance.uniform(*NOTICING))
        await self._press(name, "My hand", pings)

    async def _play(self, thread: NightThread) -> None:
        while thread.channel_id not in self.deals:  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        thread.panels_only, thread.on_move = True, self._count_move
        ends = self.deals[thread.channel_id] + PLAYS_FOR
        await thread.play(lambda: self._now > ends, BETWEEN_CLICKS)

    def _count_move(self, *_: object) -> None:
        self.moves += 1


async def measure() -> list[Figure]:
    async with rig(latency=LATENCY, limits=True, history=True, droid_pause=PACE) as ours:
        discord, chance = ours.discord, Random(0)
        games = (GAMES[number % len(GAMES)] for number in range(SERVERS))
        evenings = [gather(discord, 1, 1 + GUESTS, [game], 0, Evening)[0] for game in games]
        await ours.start()
        starts_at = int(time.time()) + PLANNED_AHEAD
        servers = [Server(evening, starts_at, chance) for evening in evenings]
        for first in range(0, SERVERS, 5):
            await asyncio.gather(*(server.plan() for server in servers[first : first + 5]))
        assert time.time() < starts_at, "The nights took too long to plan."
        await asyncio.sleep(starts_at - time.time())
        starved, cpu = ours.starved, ours.cpu
        async with asyncio.timeout(2 * PATIENCE):
            await asyncio.gather(*(server.attend() for server in servers))
        seconds, starved, cpu = time.time() - starts_at, ours.starved - starved, ours.cpu - cpu
        seats = "SELECT total(json_array_length(record, '$.seats')) FROM tables WHERE live"
        [(seated,)] = ours.program.sql(f"{seats} AND game IS NOT NULL")
    deals = [(server, where, at) for server in servers for where, at in server.deals.items()]
    breaks = [at - server.breaks.get(where, at) for server, where, at in deals]
    stats = discord.stats
    return [
        Figure("Tables dealt", len(deals), least=SERVERS),
        Figure("Guests dealt in", int(seated), least=SERVERS * GUESTS),
        Figure("Moves", sum(server.moves for server in servers)),
        Figure("The last start notice came after", max(s.notice for s in servers), "s"),
        Figure("The last deal came after", max(at for *_, at in deals), "s", most=180),
        Figure("Longest from all sitting down", max(at - s.all_sat for s, _, at in deals), "s"),
        Figure("The shortest that a break was shown for", min(breaks), "s"),
        Figure("Breaks that were over before they were shown", breaks.count(0), most=0),
        Figure("Requests", stats.requests.total()),
        Figure("Requests that got a 429", stats.statuses[429], most=0),
        Figure("Clicks acknowledged late or never", stats.unanswered, most=0),
        Figure("CPU", 100 * cpu / seconds, "%"),
        Figure("Time lost waiting for a core", 100 * starved / seconds, "%"),
    ]
