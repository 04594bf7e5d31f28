"""How long leaderboards and results take as matches pile up: `python -m benchmarks.leaderboard`.

All the matches are of one game in one server, which is the worst case. They are recorded by the
bot's own code, 100 a day among 500 players, with four to a table. Its arguments, if any, are the
numbers of matches at which to measure.
"""

import asyncio
import random
import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import aiosqlite

from bot.features.standings.boards import Period, leaders
from bot.features.standings.queries import results
from bot.store.database import Database
from bot.tables import queries as tables
from bot.tables.queries import Finish, Outcome

SIZES = (10_000, 100_000)
PLAYERS, SEATS, A_DAY, READS = 500, 4, 100, 500
GUILD, GAME = 1, "spike"
DAY = 24 * 60 * 60
NOW = 1_797_000_000


async def record(db: aiosqlite.Connection, number: int, chance: random.Random) -> float:
    """Higher numbers are longer ago. Returns the seconds that the result took, uncommitted."""
    ended = NOW - number * DAY / A_DAY
    seats = enumerate(chance.sample(range(1, PLAYERS + 1), SEATS), 1)
    finishes = [Finish(user, f"Player {user}", place, seat=place) for place, user in seats]
    row = tables.TableRow(str(number), GUILD, 1, False, ended, "{}", None)
    await tables.write(db, tables.Save(row, new=True))
    began = time.perf_counter()
    await results.add(db, Outcome(row.id, GUILD, GAME, ended, finishes), None)
    return time.perf_counter() - began


async def median_read(database: Database, period: Period) -> float:
    times = []
    for _ in range(READS):
        began = time.perf_counter()
        boards = await leaders(database, GUILD, GAME, period, NOW, results.month_of(NOW, None))
        times.append(time.perf_counter() - began)
        assert boards[GAME]
    return statistics.median(times) * 1000


async def main() -> None:
    chance, stored = random.Random(0), 0
    with TemporaryDirectory() as folder:
        database = Database(Path(folder) / "bench.db")
        await database.open()
        try:
            for size in [*map(int, sys.argv[1:])] or SIZES:
                async with database.transaction() as db:
                    times = [await record(db, number, chance) for number in range(stored, size)]
                stored = size
                reads = [f"{p} {await median_read(database, p):.2f} ms" for p in get_args(Period)]
                result = f"a result {statistics.median(times[-READS:]) * 1000:.2f} ms"
                print(f"{size:,} matches: {', '.join(reads)}, {result}", flush=True)
        finally:
            await database.close()


if __name__ == "__main__":
    asyncio.run(main())
