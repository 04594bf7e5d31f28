"""Measure the real program against a loopback Discord. docs/performance.md gives the method."""

import argparse
import asyncio
import os
import sys
import time

from benchmarks import (
    clicks,
    crowd,
    fairness,
    holds,
    limits,
    memory,
    pictures,
    rules,
    rush,
    traffic,
    waits,
)

ROWS = {
    "clicks": clicks.measure,
    "chat": clicks.measure_chat,
    "traffic": traffic.measure,
    "crowd": crowd.measure,
    "limits": limits.measure,
    "fairness": fairness.measure,
    "rush": rush.measure,
    "scale": crowd.measure_scale,
    "holds": holds.measure,
    "memory": memory.measure,
    "pictures": pictures.measure,
    "rules": rules.measure,
    "waits": waits.measure,
}


async def run(names: list[str]) -> bool:
    met = True
    for name in names:
        started = time.monotonic()
        figures = await ROWS[name]()
        print(f"\n{name} ({time.monotonic() - started:.0f} s, load {os.getloadavg()[0]:.1f})")
        print(*figures, sep="\n", flush=True)
        met = met and all(figure.met for figure in figures)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", choices=ROWS, nargs="+", default=list(ROWS))
    return 0 if asyncio.run(run(parser.parse_args().only)) else 1


if __name__ == "__main__":
    sys.exit(main())
