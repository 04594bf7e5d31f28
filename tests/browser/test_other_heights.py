"""Every kind of message that is not part of play, at its fullest, measured on a phone."""

import pytest

from tests.support import worst_screens as worst
from tests.support.browser import NEEDS_CHROMIUM
from tests.support.ruler import TALLEST, measuring

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]


async def test_no_message_is_taller_than_a_phone():
    tallest = {}
    async with measuring() as ruler:
        casts = [worst.Cast(ruler, script) for script in worst.SCRIPTS]
        screens = {kind: {s for cast in casts for s in kind(cast)} for kind in worst.KINDS}
        screens[worst.stories] = {s for cast in casts for s in await worst.stories(cast)}
        for kind, found in screens.items():
            # Any of them may be the answer to a command, which adds a line.
            heights = await ruler.heights(found, private=kind not in worst.PUBLIC, command="sabacc")
            tallest[kind.__name__] = max(heights)
    print(tallest)
    assert min(tallest.values()) > 250
    assert {kind: height for kind, height in tallest.items() if height > TALLEST} == {}
