"""The requests that a turn takes, and the messages that a hand leaves, over whole matches."""

import asyncio

from benchmarks.figure import Figure
from benchmarks.rig import rig
from benchmarks.sensible import Sensible
from benchmarks.turns import Turns
from sabacc import VARIANTS
from tests.loopback.party import Party, gather
from tests.loopback.server import Stats
from tests.loopback.waiting import eventually

MATCHES = 10  # of each variant
QUIET = 0.1  # seconds without a request


async def play(parties: list[Party], stats: Stats) -> None:
    """Nobody clicks until the bot is quiet, so that no update is saved by merging with the next."""
    while playing := [party for party in parties if not party.over]:
        await asyncio.gather(*(party.step() for party in playing))
        before = None
        while before != (before := stats.requests.total()):  # noqa: ASYNC110
            await asyncio.sleep(QUIET)
        for party in playing:
            assert await eventually(lambda party=party: party.table)


def messages_by_hand(party: Party) -> list[int]:
    """The final standings count towards the last hand."""
    counts = [0]
    for message in reversed(list(party.messages())):
        counts[-1] += 1
        if not any(embed["title"].startswith(("Dice", "Shift")) for embed in message.embeds[-1:]):
            counts.append(0)
    *hands, last, standings, _ = counts
    return [*hands, last + standings]


async def one_variant(key: str) -> list[Figure]:
    async with rig(history=True) as ours:
        parties = gather(ours.discord, MATCHES, 4, [{"variant": key}], seed=0, kind=Sensible)
        for party in parties:
            party.program = ours.program
        counters, stats = [Turns(party) for party in parties], ours.discord.stats
        await ours.start()
        every, limited = stats.requests.total(), stats.limited
        await play(parties, stats)
    turns = sum(counter.count for counter in counters)
    every, limited = stats.requests.total() - every, stats.limited - limited
    figures = [
        Figure(f"{key}: clicks a turn, over {turns} turns", stats.interactions / turns),
        Figure(f"{key}: requests a turn", every / turns, most=5),
        Figure(f"{key}: of those, under the global limit", limited / turns, most=1.5),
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
