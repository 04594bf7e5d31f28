"""Many open tables: answers under load, and how cost, memory and start-up grow with their count."""

import asyncio
import math
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass

from benchmarks.figure import Figure, percentile
from benchmarks.players import AHEAD, fetch_panels, players
from benchmarks.rig import Rig, at_pace, once, rig
from benchmarks.seeding import seed
from bot.tables.stored import TABLE
from tests.support.loopback.limits import GLOBAL
from tests.support.loopback.server import Stats

ACTIVE, MANY = 1_000, 10_000
RATE, SECONDS = 60, 60
IDLE = 0.15  # the share of steps that find nothing to click, as between two hands
STEPS = round(RATE / (1 + AHEAD) / (1 - IDLE))  # a second, since some have a second click
LATENCY = 0.06
FLAT = 1.2  # Two runs of the same thing can differ by a tenth.


@dataclass(slots=True)
class Run:
    start_up: float
    start_up_cpu: float
    rate: float
    starved: float  # the share of the time
    moved: float  # the share of clicks
    acknowledged: float  # the 99th percentile
    late: int
    cpu: float
    peak: float
    restart_requests: int  # in the busiest second


@once
async def run(tables: int) -> Run:
    """The same thousand tables are played, however many others are open."""
    async with rig(latency=LATENCY) as ours:
        parties = players(ours.discord, tables)
        await seed(ours, parties)
        start_up = await ours.start()
        await asyncio.sleep(1)
        start_up_cpu = ours.cpu
        await fetch_panels(parties[:ACTIVE])
        stats = ours.discord.stats = Stats()
        changes = ours.changes
        cpu, starved, started = ours.cpu, ours.starved, time.monotonic()
        await at_pace([party.step for party in parties[:ACTIVE]], STEPS, STEPS * SECONDS)
        seconds = time.monotonic() - started
        return Run(
            start_up=start_up,
            start_up_cpu=start_up_cpu,
            rate=stats.interactions / seconds,
            starved=(ours.starved - starved) / seconds,
            cpu=(ours.cpu - cpu) / stats.interactions,
            moved=(ours.changes - changes) / stats.interactions,
            acknowledged=percentile([*stats.acknowledged, *[math.inf] * stats.unanswered], 99),
            late=stats.unanswered,
            peak=ours.megabytes("VmHWM"),
            restart_requests=await restart(ours) if tables == MANY else 0,
        )


async def restart(ours: Rig) -> int:
    """The worst kind: after a kill, and so late that every table's turn has run out."""

    def lapse(record: str) -> str:
        table = TABLE.loads(record)
        for seat in table.seats:
            seat.deadline = seat.deadline and time.time()
        return TABLE.dumps(table)

    await ours.program.stop()
    with closing(sqlite3.connect(ours.program.database)) as database, database:
        database.create_function("lapse", 1, lapse)
        database.execute("UPDATE tables SET record = lapse(record)")
    await ours.start()
    stats, counts = ours.discord.stats, []
    for _ in range(30):  # long enough for the first reminders
        before = stats.limited
        await asyncio.sleep(1)
        counts.append(stats.limited - before)
    return max(counts)


async def measure() -> list[Figure]:
    few = await run(ACTIVE)
    return [
        Figure("Clicks a second", few.rate, least=RATE - 1),
        Figure("Clicks that changed a table", 100 * few.moved, "%"),
        Figure("CPU for a click", few.cpu * 1000, "ms"),
        Figure("Time lost waiting for a core", 100 * few.starved, "%"),
        Figure("99% of clicks acknowledged within", few.acknowledged * 1000, "ms", most=150),
        Figure("Clicks acknowledged late or never", few.late, most=0),
        Figure("Peak memory", few.peak, "MB", most=250),
    ]


async def measure_scale() -> list[Figure]:
    few, many = await run(ACTIVE), await run(MANY)
    figures = []
    for name, unit, most, small, large in (
        ("CPU for a click", "ms", FLAT, few.cpu * 1000, many.cpu * 1000),
        ("Peak memory", "MB", MANY / ACTIVE, few.peak, many.peak),
        ("Start-up", "s", MANY / ACTIVE, few.start_up, many.start_up),
        ("CPU to start up", "s", MANY / ACTIVE, few.start_up_cpu, many.start_up_cpu),
    ):
        figures += [
            Figure(f"{name}, {ACTIVE:,} tables", small, unit),
            Figure(f"{name}, {MANY:,} tables", large, unit),
            Figure(f"{name}, growth", large / small, "times", most=most),
        ]
    return [
        *figures,
        Figure(f"99% acknowledged within, {MANY:,} tables", many.acknowledged * 1000, "ms", 300),
        Figure(f"Late or never, {MANY:,} tables", many.late, most=0),
        Figure(f"Time lost waiting for a core, {MANY:,} tables", 100 * many.starved, "%"),
        Figure("Requests in a restart's busiest second", many.restart_requests, most=GLOBAL),
    ]
