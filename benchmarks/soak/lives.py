"""One life of the program, from its start to its kill."""

import asyncio
from random import Random

from tests.support.loopback.faults import BANNED, SHUT
from tests.support.loopback.outages import Outages
from tests.support.loopback.program import Program
from tests.support.loopback.server import Discord
from tests.support.loopback.waiting import eventually

LONGEST_LIFE = 2.5  # seconds from a login to the kill
RARELY, RARE_LIFE = 0.05, 8  # in which every table can catch up
SHUT_FOR = 1.6, 4  # seconds, which is longer than the short-lived program waits for a request


async def outlives_a_long_429(discord: Discord, program: Program, chance: Random) -> bool:
    """Whether the same process goes back to using its own token. Then it is killed."""
    await program.start()
    await asyncio.sleep(chance.uniform(0.3, 1))
    discord.faults.shut(chance.uniform(*SHUT_FOR), chance.choice((SHUT, SHUT, BANNED)))
    await asyncio.sleep(discord.faults.shut_for)
    before = discord.stats.limited
    spoke = await eventually(lambda: discord.stats.limited > before)
    await asyncio.sleep(chance.uniform(0, 1))
    await program.stop()
    return spoke


async def live_and_die(
    discord: Discord, program: Program, outages: Outages, chance: Random
) -> None:
    if discord.gateway.logins and chance.random() < 0.1:  # while it starts
        await program.launch()
        await asyncio.sleep(chance.uniform(0, 0.5))
    else:
        await program.start()
        outages.note_reachable()
        life = RARE_LIFE if chance.random() < RARELY else chance.uniform(0, LONGEST_LIFE)
        await asyncio.sleep(life / 2)
        if chance.random() < 0.1:
            discord.gateway.drop()
        if chance.random() < 0.1:
            discord.backend.expire_tokens()
        await asyncio.sleep(life / 2)
        await outages.wait_out()
        outages.note_kill()
    await program.stop()
