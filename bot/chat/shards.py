"""Holding every session in an outage, and waking them after it: those in play first."""

import asyncio
from dataclasses import dataclass

import discord

from bot.chat.publishers import Publisher, Publishers
from bot.outages import Outages
from bot.tasks import Tasks, Timer
from bot.timekeeping import DAY, Clock

CATCH_UP_RATE = 10  # sessions a second, which leaves most of the rate limit to live play
LOOKED_AT_TOGETHER = 20  # sessions, after which clicks get their turn
LONG_DOWNTIME = 2 * DAY  # A machine that seems off for longer may have the wrong date.
TRUST_AFTER = 10 * 60  # Its date is then believed after this, unless Discord has given the time.


@dataclass(eq=False)
class Shards:
    _tasks: Tasks
    _clock: Clock
    _outages: Outages
    _publishers: Publishers

    def __post_init__(self) -> None:
        self._connected: dict[int, bool] = {}  # only the shards that have ever connected
        self._catching_up: asyncio.Task[object] | None = None
        self._trust_timer = Timer(self._tasks, self._trust_machine)
        self._outages.subscribe(self._hold_or_wake)
        self._clock.on_set = self._clock_was_set

    @property
    def online(self) -> bool:
        return all(self._connected.values())

    @property
    def have_connected(self) -> bool:
        return bool(self._connected)

    def connected(self, shard: int) -> None:
        outages, now = self._outages, self._tasks.now()
        if shard not in self._connected:
            outages.begin(shard, outages.down_since)
        self._connected[shard] = True
        if self._clock.is_set:
            outages.end(shard)
        elif not outages.down_since or -TRUST_AFTER < now - outages.down_since < LONG_DOWNTIME:
            self._clock.trust_machine()
        else:
            self._trust_timer.set(now + TRUST_AFTER)

    def cut_off(self, shard: int) -> None:
        """No click can arrive, so no clock may run."""
        if shard in self._connected:
            self._connected[shard] = False
            self._outages.begin(shard, self._tasks.now())

    async def _trust_machine(self) -> None:
        self._clock.trust_machine()

    def _clock_was_set(self) -> None:
        shards = [shard for shard, connected in self._connected.items() if connected]
        if shards and not any(map(self._outages.is_cut_off, shards)):
            self._outages.note_interruption()  # It has jumped, as after the machine has slept.
        for shard in shards:
            self._outages.end(shard)

    def _hold_or_wake(self) -> None:
        held = []
        for publisher in self._publishers:
            if self._outages.is_out(publisher.session.guild_id):
                publisher.session.hold()
            elif "offline" in publisher.session.holds:
                held.append(publisher)
        if self._catching_up:
            self._catching_up.cancel()
        self._catching_up = self._tasks.start(self._catch_up(held)) if held else None

    async def _catch_up(self, held: list[Publisher]) -> None:
        """Show what was missed without flooding Discord."""
        behind = 0
        for number, publisher in enumerate(sorted(held, key=lambda p: p.session.urgency), 1):
            session = publisher.session
            needs_request = session.has_lost_time or (not session.retired and publisher.stale())
            session.release()
            behind += needs_request
            if needs_request and not behind % CATCH_UP_RATE and number < len(held):
                await asyncio.sleep(1)
            elif not number % LOOKED_AT_TOGETHER:
                await asyncio.sleep(0)


def shard_of(client: discord.Client, guild_id: int) -> int:
    return (guild_id >> 22) % (client.shard_count or 1)
