"""A hundred brisk tables, under Discord's rate limits."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from benchmarks.figure import Figure, percentile
from benchmarks.rig import GAMES, rig
from benchmarks.seeding import seed
from benchmarks.turns import Turns
from tests.loopback.party import Party, gather

TABLES, TURN, SECONDS = 100, 5, 120
BETWEEN_CLICKS = 0.5  # within one turn
LATENCY = 0.06
PATIENCE = 30


class Player:
    """Starts a turn at one table on every beat, and times the table's answer to each move."""

    def __init__(self, party: Party) -> None:
        self.party = party
        self.turns = Turns(party)
        self.delays: list[float] = []
        self._shown = asyncio.Event()

    def see(self, message: Any) -> None:
        if message is self.party.table:
            self._shown.set()

    async def play(self, offset: float) -> None:
        started = time.monotonic() + offset
        for beat in range(0, SECONDS, TURN):
            await asyncio.sleep(started + beat - time.monotonic())
            turns = self.turns.count
            while self.turns.count == turns or self.turns.under_way:
                await self._click()
                await asyncio.sleep(BETWEEN_CLICKS)

    async def _click(self) -> None:
        clicked, moves = time.monotonic(), self.turns.moves
        self._shown.clear()
        await self.party.step()
        if self.turns.moves > moves:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._shown.wait(), PATIENCE)
            self.delays.append(time.monotonic() - clicked)


async def measure() -> list[Figure]:
    async with rig(latency=LATENCY, limits=True) as ours:
        parties, stats = gather(ours.discord, TABLES, 4, GAMES, seed=0), ours.discord.stats
        await seed(ours, parties)
        players = {party.channel_id: Player(party) for party in parties}
        ours.discord.backend.watchers.append(
            lambda message: (player := players.get(message.channel_id)) and player.see(message)
        )
        await ours.start()
        await asyncio.gather(*(p.play(n * TURN / TABLES) for n, p in enumerate(players.values())))
    delays = [delay for player in players.values() for delay in player.delays]
    turns = sum(player.turns.count for player in players.values())
    return [
        Figure("Turns a second", turns / SECONDS),
        Figure("Requests a second under the global limit", stats.limited / SECONDS),
        Figure("Clicks acknowledged late or never", stats.unanswered, most=0),
        Figure("99% of moves on the table within", percentile(delays, 99), "s", most=2),
        Figure(
            "Requests that got a 429", 100 * stats.statuses[429] / stats.requests.total(), "%", 1
        ),
    ]
