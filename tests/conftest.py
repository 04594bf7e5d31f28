"""What makes a run quicker. Nothing here changes what a test does."""

import gc
import os

import pytest


def _is_long(item):
    # The rules' slow tests stay together, or each worker would compile the trainer.
    return item.get_closest_marker("slow") and item.path.parent.name != "sabacc"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Start every worker on long tests, so that none is left alone with one at the end.

    xdist's `worksteal` cuts the list into equal runs, and idle workers take from their ends.
    """
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 0))
    if not workers:
        return
    long = list(filter(_is_long, items))
    rest = [item for item in items if not _is_long(item)]
    total, items[:] = len(items), []
    for left in range(workers, 0, -1):
        first = long[left - 1 :: workers]
        room = max(0, (total - len(items)) // left - len(first))
        items += first + rest[:room]
        del rest[:room]


def pytest_collection_finish():
    """Modules and tests are never garbage, and looking through them is slow."""
    gc.freeze()
    gc.set_threshold(20_000)
