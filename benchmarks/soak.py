"""Kill the real program again and again while tables play on a faulty loopback Discord."""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from pathlib import Path

from sabacc import VARIANTS
from tests.loopback.audit import CHECKS, STUCK, Audit
from tests.loopback.party import gather
from tests.loopback.program import Program
from tests.loopback.server import Discord
from tests.loopback.waiting import eventually

LATENCY = 0.06
FAULT_RATE = 0.02
LONGEST_LIFE = 2.5  # seconds from a login to the kill
THINKING = 0.4
PATIENCE = 150  # for the last matches to end

# Turns so long that none times out, since the audit explains every move by a click.
GAMES = [
    {"variant": key, "turn_seconds": 300} | ({"preset": preset} if preset else {})
    for key, variant in VARIANTS.items()
    for preset in (None, *variant.presets)
]


async def live_and_die(discord: Discord, program: Program, chance: random.Random) -> None:
    if discord.gateway.logins and chance.random() < 0.1:  # while it starts
        await program.launch()
        await asyncio.sleep(chance.uniform(0, 0.5))
    else:
        await program.start()
        life = chance.uniform(0, LONGEST_LIFE)
        await asyncio.sleep(life / 2)
        if chance.random() < 0.1:
            discord.gateway.drop()
        if chance.random() < 0.1:
            discord.backend.expire_tokens()
        await asyncio.sleep(life / 2)
    await program.stop()


async def soak(kills: int, tables: int, seed: int, folder: Path) -> bool:
    started, chance = time.monotonic(), random.Random(seed)
    async with Discord(LATENCY) as discord, Program(discord, folder, standby=True) as program:
        parties = gather(discord, tables, options=GAMES, seed=seed)
        audit = Audit(discord, program, parties)
        discord.faults.rate = FAULT_RATE
        discord.faults.chance.seed(seed)
        async with asyncio.TaskGroup() as group:
            players = [group.create_task(party.play(pause=THINKING)) for party in parties]
            for party in parties:
                party.doubles = 0.1
            for kill in range(1, kills + 1):
                await live_and_die(discord, program, chance)
                audit.check_nothing_lost()
                if not kill % 20:
                    print(f"{kill} kills, {time.monotonic() - started:.0f} s", file=sys.stderr)
            for player in players:
                player.cancel()

        # With nobody clicking, every table must catch up. Then every match must end.
        discord.faults.rate = 0
        clicks = discord.stats.interactions
        await program.start()
        await require_current(audit, parties)
        ends = [asyncio.create_task(p.play(lambda p=p: p.over, 0.1)) for p in parties]
        await asyncio.wait(ends, timeout=PATIENCE)
        for party, end in zip(parties, ends, strict=True):
            if end.cancel() or end.exception():
                audit.problems[STUCK].add(party.channel_id)
        await require_current(audit, parties)
        await program.stop()
        problems = audit.finish()

    stats, faults = discord.stats, discord.faults.struck
    print(f"{kills} kills, {tables} tables, seed {seed}, {time.monotonic() - started:.0f} s")
    print(f"clicks: {stats.interactions:,} ({clicks:,} before the last kill)")
    print(f"requests: {stats.requests.total():,}")
    print("faults:", ", ".join(f"{what} x {faults[what]}" for what in sorted(faults, key=str)))
    print(f"gateway: {discord.gateway.logins} logins, {discord.gateway.resumes} resumes")
    print("checked:", ", ".join(f"{count:,} {name}" for name, count in audit.counts.items()))
    for check in CHECKS:
        found = problems.get(check, ())
        print(f"{check}: {len(found)}", *list(found)[:3], sep="\n  ")
    return not problems


async def require_current(audit: Audit, parties: list) -> None:
    deadline = time.monotonic() + 60
    for party in parties:
        if not await eventually(lambda p=party: audit.current(p), deadline - time.monotonic()):
            audit.problems[STUCK].add(party.channel_id)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the kills, faults and players")
    parser.add_argument("--keep", type=Path, help="an empty folder for the database and the log")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.keep or Path(scratch)).resolve()
        return 0 if asyncio.run(soak(args.kills, args.tables, args.seed, folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
