"""What makes a run quicker. Nothing here changes what a test does."""

import gc


def pytest_collection_finish():
    """Modules and tests are never garbage, and looking through them is slow."""
    gc.freeze()
    gc.set_threshold(20_000)
