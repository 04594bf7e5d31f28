"""The requests that a turn takes, and the messages that a hand leaves, over whole matches.

Requests through an interaction's token are free, so only those under the global limit have a
target.
"""

import asyncio
import time

from benchmarks.figure import Figure
from benchmarks.players import pings, players
from benchmarks.rig import rig
from benchmarks.sensible import Sensible
from benchmarks.turns import Turns
from bot.transport.budget import A_SECOND, BUSY_SHARE
from sabacc import VARIANTS
from tests.support import look
from tests.support.loopback.party import Party
from tests.support.loopback.server import Stats
from tests.support.loopback.waiting import eventually

MATCHES = 10  # of each variant
PACE = 0.02  # Short, but a move in advance or a showdown still gets an update of its own.
QUIET = 0.1  # seconds without a request
MOST_A_SECOND = 0.8 * BUSY_SHARE * A_SECOND  # Any nearer to the limit, the bot would spare some.


async def play(parties: list[Party], stats: Stats) -> None:
    """Nobody clicks until the bot is quiet, so that updates merge only where it holds them back."""
    while playing := [party for party in parties if not party.over]:
        started, limited = time.monotonic(), stats.limited
        await asyncio.gather(*(party.step() for party in playing))
        before = None
        while before != (before := stats.requests.total()):  # noqa: ASYNC110
            await asyncio.sleep(QUIET)
        for party in playing:
            assert await eventually(lambda party=party: party.table)
        await asyncio.sleep(started + (stats.limited - limited) / MOST_A_SECOND - time.monotonic())


def messages_by_hand(party: Party) -> list[int]:
    """The final standings count towards the last hand."""
    counts = [0]
    bot = party.discord.backend.bot_user.id
    for message in reversed([m for m in party.messages() if m.author_id == bot]):
        counts[-1] += 1
        rolls = [post.kind in ("roll", "shift") for post in look.posts(message)]
        if not any(rolls[-1:]):
            counts.append(0)
    *hands, last, standings, _ = counts
    return [*hands, last + standings]


async def one_variant(key: str) -> list[Figure]:
    async with rig(history=True, droid_pause=PACE) as ours:
        parties = players(ours.discord, MATCHES, [{"variant": key}], Sensible)
        for party in parties:
            party.program = ours.program
        counters, stats = [Turns(party) for party in parties], ours.discord.stats
        pinged = pings(ours.discord)
        await ours.start()
        every, before = stats.requests.total(), stats.limited_kinds.copy()
        await play(parties, stats)
    assert not pinged, "The machine is too slow: a turn took long enough for a ping."
    turns = sum(counter.total for counter in counters)
    every, limited = stats.requests.total() - every, stats.limited_kinds - before
    figures = [
        Figure(f"{key}: clicks a turn, over {turns} turns", stats.interactions / turns),
        Figure(f"{key}: requests a turn", every / turns),
        Figure(f"{key}: of those, under the global limit", limited.total() / turns, most=1.4),
        *(Figure(f"{key}:   {kind}", count / turns) for kind, count in limited.most_common()),
        Figure(f"{key}: clicks to fetch a hand", sum(party.fetches for party in parties), most=0),
    ]
    if key == "spike":
        hands = [count for party in parties for count in messages_by_hand(party)]
        figures += [
            Figure(
                f"{key}: lasting messages a hand, mean of {len(hands)}", sum(hands) / len(hands)
            ),
            Figure(f"{key}: lasting messages a hand, most", max(hands), most=5),
        ]
    return figures


async def measure() -> list[Figure]:
    return [figure for key in VARIANTS for figure in await one_variant(key)]
