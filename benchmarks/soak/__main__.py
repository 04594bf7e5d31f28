"""Kill the real program again and again while people use it on a faulty loopback Discord."""

import argparse
import asyncio
import gc
import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from benchmarks.soak.checks import Checks
from benchmarks.soak.everyone import Everyone
from benchmarks.soak.lives import live_and_die, outlives_a_long_429
from tests.support import reading
from tests.support.loopback.audit import CHECKS, STUCK, Audit
from tests.support.loopback.outages import Outages
from tests.support.loopback.program import Program
from tests.support.loopback.server import Discord

LATENCY = 0.06
FAULT_RATE = 0.02
THINKING = 0.4
HURRY = 0.1  # at a night, so that kills land in all of its stages
PACE = 0.1  # So that kills land in the pauses too.
MODULE = "tests.support.loopback.short_lived"
SHUT_EVERY = 12  # kills
NAP = 20  # kills, which is time for two turns to run out
TELL_EVERY = 20  # kills


def change_habits(everyone: Everyone, audit: Audit, kill: int, chance: Random) -> None:
    for party in *audit.parties, *everyone.rollers:
        party.doubles, party.chatter, party.ahead = 0.1, 0.3, 0.15
        party.panels_only = chance.random() < 0.4
    for party in everyone.sleepy if kill % NAP == 1 else ():
        party.asleep = set(chance.sample(list(party.people), chance.randint(1, 3)))


def plan_outages(discord: Discord, everyone: Everyone) -> Outages:
    waits = {party.channel_id: "lobbies" for party in everyone.tables}
    waits |= {everyone.field.channel_id: "tournaments' check-ins"}
    waits |= {evening.channel_id: "nights' breaks" for evening in everyone.evenings}
    return Outages(discord, waits)


async def soak(kills: int, tables: int, seed: int, folder: Path) -> bool:
    started, chance = time.monotonic(), Random(seed)
    async with (
        Discord(LATENCY) as discord,
        Program(discord, folder, MODULE, forked=True, droid_pause=PACE) as program,
    ):
        everyone = Everyone(discord, tables, seed)
        checks, outages = Checks(discord, program, everyone), plan_outages(discord, everyone)
        audit = checks.audit
        outages.after_break = audit.check_undealt
        discord.faults.rate = FAULT_RATE
        discord.faults.chance.seed(seed)
        async with asyncio.TaskGroup() as group:
            players = []
            for party in everyone.all:
                party.clicks_in_outages = False
                pause = HURRY if party in everyone.evenings else THINKING
                players.append(group.create_task(party.play(pause=pause)))
            for kill in range(1, kills + 1):
                change_habits(everyone, audit, kill, chance)
                outages.kill = kill
                if kill % SHUT_EVERY:
                    await live_and_die(discord, program, outages, chance)
                elif not await outlives_a_long_429(discord, program, chance):
                    audit.problems[STUCK].add(f"silent after the 429 before kill {kill}")
                checks.after_kill(kill)
                if not kill % TELL_EVERY:
                    tell_progress(discord, kill, started)
                    gc.collect()
                    gc.freeze()  # Or each collection would go through every message so far.
            for player in players:
                player.cancel()

        discord.faults.rate = 0
        clicks = discord.stats.interactions
        await program.start()
        outages.note_reachable(may_begin=False)
        await checks.require_ended()
        await program.stop()
        write_messages(discord, folder / "messages")
        checks.at_the_end(outages)

    stats, faults = discord.stats, discord.faults.struck
    print(f"{kills} kills, {tables} tables, seed {seed}, {time.monotonic() - started:.0f} s")
    print(f"clicks: {stats.interactions:,} ({clicks:,} before the last kill)")
    print(f"requests: {stats.requests.total():,}")
    print("faults:", ", ".join(f"{what} x {faults[what]}" for what in sorted(faults, key=str)))
    print("outages began in:", ", ".join(f"{n} {kind}" for kind, n in outages.counts.items()))
    print(f"gateway: {discord.gateway.logins} logins, {discord.gateway.resumes} resumes")
    print("checked:", ", ".join(f"{n:,} {name}" for name, n in sorted(audit.counts.items())))
    for check in CHECKS:
        found = audit.problems[check]
        print(f"{check}: {len(found)}", *list(found)[:3], sep="\n  ")
    return not any(audit.problems.values())


def write_messages(discord: Discord, file: Path) -> None:
    """As they stand, a line each: its channel, its id, its only reader, and what it shows."""
    backend = discord.backend
    every = (message for channel in backend.messages.values() for message in channel.values())
    lines = (f"{m.channel_id} {m.id} {backend.reader(m)} {reading.contents(m)}\n" for m in every)
    file.write_text("".join(lines), "utf-8")


def tell_progress(discord: Discord, kill: int, started: float) -> None:
    took, clicks = time.monotonic() - started, len(discord.stats.acknowledged)
    cpu = f"{time.process_time():.0f} s of CPU here, load {os.getloadavg()[0]:.1f}"
    print(f"{kill} kills, {took:.0f} s, {clicks:,} clicks answered, {cpu}", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the kills, faults and players")
    parser.add_argument(
        "--keep", type=Path, help="a new or empty folder for the database, log and messages"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        return 0 if asyncio.run(soak(args.kills, args.tables, args.seed, folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
