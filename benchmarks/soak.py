"""Kill the real program again and again while tables play on a faulty loopback Discord."""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from pathlib import Path

from bot.tables.house_rules import SHORTEST_TURN
from sabacc import VARIANTS
from tests.support import reading, saved
from tests.support.loopback.audit import CHECKS, STUCK, Audit
from tests.support.loopback.evening import Evening
from tests.support.loopback.faults import BANNED, SHUT
from tests.support.loopback.field import Field
from tests.support.loopback.night_audit import NightAudit
from tests.support.loopback.outages import Outages
from tests.support.loopback.party import Party, gather
from tests.support.loopback.program import Program
from tests.support.loopback.server import Discord
from tests.support.loopback.waiting import eventually

LATENCY = 0.06
FAULT_RATE = 0.02
LONGEST_LIFE = 2.5  # seconds from a login to the kill
THINKING = 0.4
HURRY = 0.1  # at a night, so that kills land in all of its stages
PACE = 0.1  # So that kills land in the pauses too.
PATIENCE = 300  # for the last matches and tournaments to end
MODULE = "tests.support.loopback.short_lived"
SHUT_EVERY = 12  # kills
SHUT_FOR = 1.6, 4  # seconds, which is longer than that module waits for a request
NAP = 20  # kills, which is time for two turns to run out

# Turns so long that none may time out.
GAMES = [
    {"variant": key, "turn_seconds": 300} | ({"preset": preset} if preset else {})
    for key, variant in VARIANTS.items()
    for preset in (None, *variant.presets)
]
SLEEPY = [{"variant": key, "turn_seconds": SHORTEST_TURN} for key in VARIANTS]
OPEN = [
    {"variant": key, "turn_seconds": 300, "open_table": True} for key in ("spike", "traditional")
]
NIGHTS = [{"variant": key} for key in ("spike", "kessel", "coruscant-shift")]
TOURNAMENTS = [{"variant": "spike", "table_size": 3, "turn_seconds": 300}]


def seat_everyone(discord: Discord, tables: int, seed: int) -> list[Party]:
    """Of every five tables, two are plain. The others have droids, short turns or open seats."""
    share = tables // 5
    with_droids = [{"variant": key, "turn_seconds": 300, "droids": 2} for key in VARIANTS]
    open_tables = [*OPEN, *(game | {"droids": 1} for game in OPEN)]
    return [
        *gather(discord, tables - 3 * share, 3, GAMES, seed),
        *gather(discord, share, 2, with_droids, seed + 1),
        *gather(discord, share, 3, [SLEEPY[0] | {"droids": 1}, *SLEEPY[1:]], seed + 2),
        *gather(discord, share, 3, open_tables, seed + 3),
    ]


async def outlives_a_long_429(discord: Discord, program: Program, chance: random.Random) -> bool:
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
    discord: Discord, program: Program, outages: Outages, chance: random.Random
) -> None:
    if discord.gateway.logins and chance.random() < 0.1:  # while it starts
        await program.launch()
        await asyncio.sleep(chance.uniform(0, 0.5))
    else:
        await program.start()
        outages.may_begin = True
        life = chance.uniform(0, LONGEST_LIFE)
        await asyncio.sleep(life / 2)
        if chance.random() < 0.1:
            discord.gateway.drop()
        if chance.random() < 0.1:
            discord.backend.expire_tokens()
        await asyncio.sleep(life / 2)
        await outages.wait_out()
        outages.may_begin = False
    await program.stop()


async def soak(kills: int, tables: int, seed: int, folder: Path) -> bool:
    started, chance = time.monotonic(), random.Random(seed)
    async with (
        Discord(LATENCY) as discord,
        Program(discord, folder, MODULE, standby=True, droid_pause=PACE) as program,
    ):
        parties = seat_everyone(discord, tables, seed)
        sleepy = [party for party in parties if party.options["turn_seconds"] == SHORTEST_TURN]
        audit = Audit(discord, program, parties)
        [field] = gather(discord, 1, 6, TOURNAMENTS, seed, Field)
        field.on_heat = audit.follow
        evenings = gather(discord, len(NIGHTS), 7, NIGHTS, seed, Evening)
        for evening in evenings:
            evening.on_thread = audit.follow
        nights = [NightAudit(audit, program.sql, evening) for evening in evenings]
        waits = {party.channel_id: "lobbies" for party in parties}
        waits |= {field.channel_id: "tournaments' check-ins"}
        waits |= {evening.channel_id: "nights' breaks" for evening in evenings}
        outages, everyone = Outages(discord, waits), [*parties, field, *evenings]
        outages.after_break = audit.check_undealt
        for party in everyone:
            party.clicks_in_outages = False
        discord.faults.rate = FAULT_RATE
        discord.faults.chance.seed(seed)
        async with asyncio.TaskGroup() as group:
            pauses = {party: HURRY if party in evenings else THINKING for party in everyone}
            players = [group.create_task(p.play(pause=pause)) for p, pause in pauses.items()]
            for kill in range(1, kills + 1):
                for party in audit.parties:
                    party.doubles, party.chatter, party.ahead = 0.1, 0.3, 0.15
                    party.panels_only = chance.random() < 0.4
                for party in sleepy if kill % NAP == 1 else ():
                    party.asleep = set(chance.sample(list(party.people), chance.randint(1, 3)))
                outages.kill = kill
                if kill % SHUT_EVERY:
                    await live_and_die(discord, program, outages, chance)
                elif not await outlives_a_long_429(discord, program, chance):
                    audit.problems[STUCK].add(f"silent after the 429 before kill {kill}")
                audit.check_nothing_lost()
                if not kill % 20:
                    print(f"{kill} kills, {time.monotonic() - started:.0f} s", file=sys.stderr)
            for player in players:
                player.cancel()
        audit.check_patience()
        # With nobody clicking, every table must catch up. Then every match must end.
        discord.faults.rate = 0
        clicks = discord.stats.interactions
        await program.start()
        await require_current(audit, field, nights)
        for party in everyone:
            party.asleep, party.closing = set(), True
        ends = [asyncio.create_task(p.play(lambda p=p: p.over, 0.1)) for p in everyone]
        await asyncio.wait(ends, timeout=PATIENCE)
        for party, end in zip(everyone, ends, strict=True):
            if end.cancel() or end.exception():
                why = repr(end.exception()) if end.done() else "its match did not end"
                audit.problems[STUCK].add(describe(audit, party, why))
        await require_current(audit, field, nights)
        await program.stop()
        audit.check_tournaments(field)
        for night in nights:
            night.check()
        audit.check_breaks()
        audit.check_titles()
        problems = audit.finish()

    stats, faults = discord.stats, discord.faults.struck
    print(f"{kills} kills, {tables} tables, seed {seed}, {time.monotonic() - started:.0f} s")
    print(f"clicks: {stats.interactions:,} ({clicks:,} before the last kill)")
    print(f"requests: {stats.requests.total():,}")
    print("faults:", ", ".join(f"{what} x {faults[what]}" for what in sorted(faults, key=str)))
    print("outages began in:", ", ".join(f"{n} {kind}" for kind, n in outages.counts.items()))
    print(f"gateway: {discord.gateway.logins} logins, {discord.gateway.resumes} resumes")
    print("checked:", ", ".join(f"{count:,} {name}" for name, count in audit.counts.items()))
    for check in CHECKS:
        found = problems.get(check, ())
        print(f"{check}: {len(found)}", *list(found)[:3], sep="\n  ")
    return not problems


async def require_current(audit: Audit, field: Field, nights: list[NightAudit]) -> None:
    for night in nights:
        if not await eventually(night.current, 60):
            audit.problems[STUCK].add(("a night is not current", *map(repr, night.nights()[-1:])))
    if not await eventually(lambda: audit.bracket_current(field), 60):
        audit.problems[STUCK].add(field.channel_id)
    for party in audit.parties:
        if not await eventually(lambda p=party: audit.current(p), 60):
            audit.problems[STUCK].add(describe(audit, party, "not current"))


def describe(audit: Audit, party: Party, why: str) -> tuple[object, ...]:
    """With what its channel shows, and what is saved."""
    tables = audit.tables("channel_id = ?", party.channel_id)
    shown = party.table and reading.contents(party.table)
    return party.channel_id, why, shown, *map(saved.rendering, tables[-1:])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0, help="of the kills, faults and players")
    parser.add_argument("--keep", type=Path, help="a new or empty folder for the database and log")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (args.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        return 0 if asyncio.run(soak(args.kills, args.tables, args.seed, folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
