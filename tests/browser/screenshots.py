"""Remakes the README's pictures from the demo: `make screenshots`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.art import png, worded
from bot.features.nights.screens.recap import recap
from sabacc.chance import Chance
from sabacc.sentences import ENGLISH
from tests.support import look
from tests.support.browser import browsing
from tests.support.simulated_night import simulate

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PLAYERS = ("Han", "Lando", "Leia", "Chewie")


async def deal(browser):
    for name in PLAYERS[1:]:
        await browser.be(name)
        await browser.press("Join")
    await browser.be("Han")
    await browser.press("Deal")


async def spike():
    async with browsing(4, width=390, height=750) as browser:
        await deal(browser)
        await browser.be("Lando")
        await browser.say("I have a good feeling about this.")
        await browser.press("Bet 4")
        for name in ("Leia", "Chewie"):
            await browser.be(name)
            await browser.press("Call")
        await browser.be("Han")
        await browser.sees("to call")
        await browser.picture_of_channel(IMAGES / "spike.png")


async def kessel():
    async with browsing(4, width=390, height=750, variant="kessel") as browser:
        await deal(browser)
        await browser.be(await browser.on_turn())
        await browser.picture_of_channel(IMAGES / "kessel.png")
        for name in PLAYERS:
            await browser.be(name)
            await browser.press("Stand all round")
        while look.SHOWDOWN not in (seen := await browser.channel.inner_text()):
            if "to pick a die" in seen.replace("\xa0", " "):
                await browser.be(await browser.on_turn())
                await browser.press("Pick")
            await asyncio.sleep(0.5)
        await browser.picture_of_channel(IMAGES / "showdown.png")


async def night():
    with TemporaryDirectory() as folder:
        played = await simulate(8, "spike", 0, Path(folder))
    [embed] = recap(played.session.gathering).embeds
    (IMAGES / "recap.png").write_bytes(png(worded(embed.drawing.image.picture, ENGLISH)))


if __name__ == "__main__":
    from_seed = Chance.from_seed
    with patch.object(Chance, "from_seed", lambda _: from_seed(11)):
        asyncio.run(spike())
        asyncio.run(kessel())
    asyncio.run(night())
