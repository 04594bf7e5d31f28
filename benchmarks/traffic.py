"""The requests that a turn takes, and the messages that a hand leaves, over whole matches."""

import asyncio

from benchmarks.figure import Figure
from benchmarks.rig import rig
from benchmarks.turns import Turns
from sabacc import VARIANTS
from tests.loopback.party import Party, gather
from tests.loopback.waiting import eventually

MATCHES = 10  # of each variant
THINKING = 0.15  # Long enough that no update is saved by merging with the next.


async def play(party: Party) -> None:
    await party.step()
    while await eventually(lambda: party.table) and not party.over:
        await party.step()
        await asyncio.sleep(THINKING)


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
        parties = gather(ours.discord, MATCHES, 4, [{"variant": key}], seed=0)
        counters, stats = [Turns(party) for party in parties], ours.discord.stats
        await ours.start()
        every, limited = stats.requests.total(), stats.limited
        await asyncio.gather(*map(play, parties))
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
