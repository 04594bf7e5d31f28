"""How the benchmarks' players behave: as the manual expects people to."""

import asyncio
from collections.abc import Sequence
from typing import Any

from benchmarks.rig import GAMES
from tests.support import look
from tests.support.loopback.party import Party, gather
from tests.support.loopback.server import Discord

CHATTER = 0.3  # the share of steps that come with a line of chat
AHEAD = 0.15  # the share that come with a move in advance, given or taken back
FETCH_TOGETHER = 10  # tables


def players(
    discord: Discord, tables: int, games: Sequence[object] = GAMES, kind: type[Party] = Party
) -> list[Party]:
    """Four at each table, who play from their panels."""
    parties = gather(discord, tables, 4, games, seed=0, kind=kind)
    for party in parties:
        party.panels_only, party.chatter, party.ahead = True, CHATTER, AHEAD
    return parties


def pings(discord: Discord) -> list[int]:
    """A list that grows by the id of each."""
    found: list[int] = []

    def watch(message: Any) -> None:
        if discord.backend.reader(message) is None and look.is_reminder(message):
            found.append(message.id)

    discord.backend.watchers.append(watch)
    return found


async def fetch_panels(parties: Sequence[Party]) -> None:
    """At a seeded table, nobody has a panel until they ask for one."""
    for first in range(0, len(parties), FETCH_TOGETHER):
        some = parties[first : first + FETCH_TOGETHER]
        await asyncio.gather(*(p.press(name, "My hand") for p in some for name in p.people))
    await asyncio.sleep(1)
