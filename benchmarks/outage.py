"""Every request fails for a long while, with tables in play and the gateway up."""

import argparse
import asyncio
import math
import sys
import time

from benchmarks.figure import Figure
from benchmarks.rig import GAMES, rig
from tests.support import look
from tests.support.loopback.audit import Audit
from tests.support.loopback.evening import Evening
from tests.support.loopback.field import Field
from tests.support.loopback.night_audit import NightAudit
from tests.support.loopback.party import Party, gather
from tests.support.loopback.slow_party import SlowParty
from tests.support.loopback.soloists import Climber, Soloist

HOUR = 60 * 60
LATENCY = 0.06
TARGET, PATIENCE = 120, 300  # seconds, to be current again
THINKING, DAWDLING = 1, 15  # seconds
BETWEEN_TRIES = 30  # of those who go on clicking
KINDS = [
    *GAMES,
    *(game | {"droids": 2} for game in GAMES),
    {"open_table": True},
    {"open_table": True, "droids": 1},
    {"turn_seconds": 30},
]
SLOW = [{"turn_seconds": HOUR // 2}]  # So a turn would run out in the outage.


def under_way(party: Party) -> bool:
    if isinstance(party, Field):
        return len(party.heats) == 2 and all(map(under_way, party.heats))
    return bool(party.awaited)


async def get_under_way(parties: list[Party]) -> None:
    """Until all are at once. One that is early moves only so as to lose no turn."""

    async def play(party: Party) -> None:
        while True:
            moves_at = time.monotonic() + DAWDLING
            while under_way(party) and time.monotonic() < moves_at:  # noqa: ASYNC110
                await asyncio.sleep(THINKING)
            await party.step()
            await asyncio.sleep(THINKING)

    async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
        players = [group.create_task(play(party)) for party in parties]
        while not all(map(under_way, parties)):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        for player in players:
            player.cancel()


async def walk_out(party: Party) -> None:
    """All but one leave, which ends the match."""
    for name in list(party.people)[1:]:
        await party.slash(name, "leave")


async def recover(audit: Audit, party: Party, since: float) -> float:
    """The seconds until it is current, with time on its clock. Nobody clicks until then."""

    def current() -> bool:
        if isinstance(party, Field):
            return audit.bracket_current(party)
        if isinstance(party, Evening):
            return NightAudit(audit, party).current()
        timed = party.awaited and not isinstance(party, Soloist)
        in_time = not timed or look.deadline(party.table) > time.time()
        return in_time and audit.current(party)

    while not current():
        if time.monotonic() - since > PATIENCE:
            return math.inf
        await asyncio.sleep(0.5)
    return time.monotonic() - since


async def measure(seconds: float = HOUR) -> list[Figure]:
    async with rig(latency=LATENCY, limits=True, history=True) as ours:
        discord, stats = ours.discord, ours.discord.stats
        waiting, clicking = (gather(discord, len(KINDS), 3, KINDS, seed) for seed in (0, 1))
        [ending] = gather(discord, 1, seed=2)
        fields = gather(discord, 2, 6, [{"table_size": 3}], seed=3, kind=Field)
        [evening] = gather(discord, 1, 5, seed=4, kind=Evening)
        for some, seed in (waiting, 5), (clicking, 6):
            some += gather(discord, 1, 3, SLOW, seed, SlowParty)
            some += gather(discord, 1, seed=seed, kind=Climber)
        parties = [*waiting, *clicking, ending]
        audit = Audit(discord, ours.program, parties)
        for field in fields:
            field.on_heat = audit.follow
        evening.on_thread = audit.follow
        await ours.start()
        async with asyncio.timeout(PATIENCE):  # First, since its dealer waits for more guests.
            await evening.play(lambda: any(map(under_way, evening.threads)), THINKING)
        parties += evening.threads
        await get_under_way([*parties, *fields])

        discord.faults.outage, before, cpu = True, stats.requests.total(), ours.cpu
        async with asyncio.TaskGroup() as group:
            for party in (ending, *fields[0].heats):  # So the final needs a thread.
                group.create_task(walk_out(party))
            clickers = (*clicking, fields[1].heats[0])
            tries = [group.create_task(party.play(pause=BETWEEN_TRIES)) for party in clickers]
            await asyncio.sleep(seconds)
            for task in tries:
                task.cancel()
        failed, cpu = stats.requests.total() - before, ours.cpu - cpu
        discord.faults.outage, mended = False, time.monotonic()

        tables = [*parties, *(heat for field in fields for heat in field.heats)]
        gatherings = [*fields, evening]
        delays: dict[Party, float] = {}

        async def come_back(party: Party) -> None:
            delays[party] = await recover(audit, party, mended)
            if party in tables:  # They play on, or else they would lose turns by their own fault.
                await party.play(lambda: party.over or len(delays) == len(tables + gatherings), 3)

        await asyncio.gather(*map(come_back, tables + gatherings))
        events = (event for table in audit.tables() for event in audit.events(table))
        timeouts = sum(event.kind == "timeout" for event in events)
        stages = len(audit.tournaments(fields[0])[-1].stages)
        assert stages == 2 and ending.over, "No match ended during the outage."
    slowest_table, slowest = (max(map(delays.get, some)) for some in (tables, gatherings))
    return [
        Figure("Length of the outage", seconds, "s"),
        Figure("Tables", len(tables)),
        Figure("Requests a second that failed", failed / seconds),
        Figure("CPU during the outage", 100 * cpu / seconds, "%"),
        Figure("Every table current within", slowest_table, "s", most=TARGET),
        Figure("Every tournament and night current within", slowest, "s", most=TARGET),
        Figure("Turns lost", timeouts, most=0),
        Figure("Gateway logins", discord.gateway.logins, most=1),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.outage", description=__doc__)
    parser.add_argument("--seconds", type=int, default=HOUR, help="how long it lasts")
    figures = asyncio.run(measure(parser.parse_args().seconds))
    print(*figures, sep="\n")
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
