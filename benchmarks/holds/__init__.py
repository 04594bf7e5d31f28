"""The longest that any job keeps a move waiting, at the usual size and at ten times that.

The real bot runs in the tests' simulated Discord, whose clock can be moved on to a night's end or
the next backup. Each size has a new process, so that whatever is loaded at its first use counts.
"""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.figure import Figure
from benchmarks.holds.jobs import time_jobs

SCALES = 1, 10
LONGEST = 50  # ms


async def measure() -> list[Figure]:
    figures = []
    for scale in SCALES:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            holds = await asyncio.wrap_future(process.submit(time_jobs, scale))
        figures += [
            Figure(f"{scale}x {job}: {held}", 1000 * seconds, "ms", most=LONGEST)
            for job, longest in holds.items()
            for held, seconds in longest.items()
        ]
    return figures
