"""One server's hundred busy tables, beside another server's one, under Discord's rate limits."""

import asyncio
import itertools
import time
from random import Random

from benchmarks.figure import Figure, percentile
from benchmarks.limits import Player
from benchmarks.rig import GAMES, rig
from benchmarks.seeding import seed
from bot.transport.budget import A_SECOND
from tests.support.loopback.limits import GLOBAL
from tests.support.loopback.party import Party, gather

TABLES, WARM_UP, SECONDS = 100, 8, 75
THINKING = 0.6  # at the busy tables
TURN = 2  # at the measured table. Any quicker, and it would wait for its own channel's limit.
PACE = 1.5  # of droids, as it is by default
LATENCY = 0.06
# The share of their steps with a line of chat. Panels then use up the channel's follow-ups,
# which would otherwise make the table's edits free.
CHATTER = 1
# Players and droids. A third of the tables are one person's.
SEATS = [(4, 0), (4, 0), (1, 3)]


async def measure() -> list[Figure]:
    async with rig(latency=LATENCY, limits=True, droid_pause=PACE) as ours:
        discord, stats = ours.discord, ours.discord.stats
        busy_server = discord.backend.create_guild("Casino").id
        kinds = zip(range(TABLES), itertools.cycle(GAMES), itertools.cycle(SEATS))
        busy = [
            Party(discord, busy_server, people, game | {"droids": droids}, Random(number))
            for number, game, (people, droids) in kinds
        ]
        [measured] = gather(discord, 1, 4, GAMES, seed=0)
        await seed(ours, [*busy, measured])
        for party in (*busy, measured):  # A click on the table would pay for its edit.
            party.panels_only = True
        for party in busy:
            party.chatter = CHATTER
        player = Player(measured)
        discord.backend.watchers.append(
            lambda message: message.channel_id == measured.channel_id and player.see(message)
        )
        await ours.start()

        async def join_in(party: Party, delay: float) -> None:
            await asyncio.sleep(delay)
            await party.play(pause=THINKING)

        async with asyncio.TaskGroup() as group:
            crowd = [group.create_task(join_in(p, n / TABLES)) for n, p in enumerate(busy)]
            await asyncio.sleep(WARM_UP)
            limited, changes, started = stats.limited, ours.changes, time.monotonic()
            await player.play(0, lambda: TURN, SECONDS)
            seconds = time.monotonic() - started
            limited, changes = stats.limited - limited, ours.changes - changes
            for task in crowd:
                task.cancel()
    refused = 100 * stats.statuses[429] / stats.requests.total()
    return [
        Figure("Changes a second, at all tables", changes / seconds, least=GLOBAL),
        # Fewer would mean that the budget was never short, and fairness never tried.
        Figure("Requests a second under the global limit", limited / seconds, least=0.9 * A_SECOND),
        Figure("Moves at the other server's table", len(player.delays)),
        Figure("99% of those on the table within", percentile(player.delays, 99), "s", most=2),
        Figure("Requests that got a 429", refused, "%", most=1),
    ]
