"""Remakes the README's pictures from the demo: `make screenshots`."""

import asyncio
from pathlib import Path
from unittest.mock import patch

from sabacc.chance import Chance
from tests.browser.browser import browsing

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PLAYERS = ("Han", "Lando", "Leia")


async def deal(browser):
    for name in PLAYERS[1:]:
        await browser.be(name)
        await browser.press("Join")
    await browser.be("Han")
    await browser.press("Deal")


async def spike():
    async with browsing(3, width=430, height=1400) as browser:
        await deal(browser)
        for name in ("Lando", "Leia", "Han"):
            await browser.be(name)
            await browser.press("Check")
        await browser.press("Draw")
        await browser.picture_of_channel(IMAGES / "spike.png")


async def kessel():
    async with browsing(3, width=430, height=1400, variant="kessel") as browser:
        await deal(browser)
        while "Showdown" not in await browser.channel.inner_text():
            await browser.be(await browser.on_turn())
            await browser.press_first("Stand", "Pick")
        await browser.picture_of_channel(IMAGES / "kessel.png")


if __name__ == "__main__":
    from_seed = Chance.from_seed
    with patch.object(Chance, "from_seed", lambda _: from_seed(11)):
        asyncio.run(spike())
        asyncio.run(kessel())
