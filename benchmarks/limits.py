"""A bot full of busy tables, under Discord's rate limits."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from benchmarks.figure import Figure, percentile
from benchmarks.players import fetch_panels, pings, players
from benchmarks.rig import rig
from benchmarks.seeding import seed
from benchmarks.turns import Turns
from tests.support import look, reading
from tests.support.loopback.party import Party

TABLES, TURN = 300, 15
THINKING = 5, 25  # seconds from one turn to the next, so some are pinged
WARM_UP, SECONDS = 30, 120
PACE = 1.5  # of showdowns and moves in advance, as it is by default
BETWEEN_CLICKS = 0.5  # within one turn
LATENCY = 0.06
LONGEST_WAIT = 30  # seconds, for a move to be shown
MID_TURN = ("draw", "take", "trade", "token")


class Player:
    """Plays one table's turns at a set pace, and times the table's answer to each move.

    A draw or a token shares its edit of the table with the rest of the turn, so its panel counts.
    The move that ends a hand is shown by the showdown, which the next table follows after a pause.
    """

    def __init__(self, party: Party) -> None:
        self.party = party
        self.turns = Turns(party)
        self.delays: list[float] = []
        self._moved_at: float | None = None
        self._shown = asyncio.Event()
        self._mid_turn: tuple[str, int, int] | None = None  # the question that it answered
        count = party.on_move

        def moved(question: tuple[str, int, int], control: Any, values: object) -> None:
            count(question, control, values)
            self._moved_at = time.monotonic()
            self._shown.clear()
            self._mid_turn = question if reading.move_kind(control) in MID_TURN else None

        party.on_move = moved

    def see(self, message: Any) -> None:
        asks = {reading.question(move) for move in reading.moves(message)}
        goes_on = self._mid_turn and (*self._mid_turn[:2], self._mid_turn[2] + 1) in asks
        ends_hand = any(post.ends_table for post in look.posts(message))
        if goes_on or ends_hand or message is self.party.table:
            self._shown.set()

    async def play(self, offset: float, turn: Callable[[], float], seconds: int) -> None:
        """`turn` gives the seconds that each takes. A move in advance is a turn too."""
        ends, due, timed = time.monotonic() + seconds, time.monotonic() + offset, 0
        while due < ends:
            await asyncio.sleep(due - time.monotonic())
            turns = self.turns.count
            while self.turns.count == turns or self.turns.under_way:
                await self._click()
                await asyncio.sleep(BETWEEN_CLICKS)
            due += sum(turn() for _ in range(timed, self.turns.total))
            timed = max(timed, self.turns.total)

    async def _click(self) -> None:
        self._moved_at = None
        await self.party.step()
        if self._moved_at is not None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._shown.wait(), LONGEST_WAIT)
            self.delays.append(time.monotonic() - self._moved_at)


async def measure() -> list[Figure]:
    async with rig(latency=LATENCY, limits=True, droid_pause=PACE) as ours:
        discord, stats, chance = ours.discord, ours.discord.stats, Random(0)
        parties, pinged = players(discord, TABLES), pings(discord)
        await seed(ours, parties)
        timed = {party.channel_id: Player(party) for party in parties}
        discord.backend.watchers.append(
            lambda message: (player := timed.get(message.channel_id)) and player.see(message)
        )
        await ours.start()
        await fetch_panels(parties)

        def counts() -> Counter[str]:
            turns = sum(player.turns.total for player in timed.values())
            return Counter(turns=turns, pings=len(pinged), uploaded=stats.uploaded)

        async with asyncio.TaskGroup() as group:
            for number, player in enumerate(timed.values()):
                offset, thinking = number * TURN / TABLES, partial(chance.uniform, *THINKING)
                group.create_task(player.play(offset, thinking, WARM_UP + SECONDS))
            await asyncio.sleep(WARM_UP)
            before, kinds, starved = counts(), stats.limited_kinds.copy(), ours.starved
            await asyncio.sleep(SECONDS)
            counted, starved = counts() - before, ours.starved - starved
            limited = stats.limited_kinds - kinds
    delays = [delay for player in timed.values() for delay in player.delays]
    refused = 100 * stats.statuses[429] / stats.requests.total()
    return [
        Figure("Turns a second", counted["turns"] / SECONDS, least=0.97 * TABLES / TURN),
        Figure("Turns that had a ping", 100 * counted["pings"] / counted["turns"], "%"),
        Figure("Requests a second under the global limit", limited.total() / SECONDS),
        *(Figure(f"  {kind}", count / SECONDS) for kind, count in limited.most_common()),
        Figure(
            "Uploaded a second for each table", counted["uploaded"] / SECONDS / TABLES / 1000, "KB"
        ),
        Figure("Time in which the bot waited for a core", 100 * starved / SECONDS, "%"),
        Figure("Clicks acknowledged late or never", stats.unanswered, most=0),
        Figure("Moves", len(delays)),
        Figure("Half of those on the table within", percentile(delays, 50), "s"),
        Figure("99% of those on the table within", percentile(delays, 99), "s", most=2),
        Figure("Requests that got a 429", refused, "%", most=1),
    ]
