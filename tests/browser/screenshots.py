"""Remakes the README's pictures from the demo: `make screenshots`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.art import jpeg
from bot.demo import portraits
from bot.demo.people import CAST, PLAYERS
from bot.features.nights.screens.recap import recap
from sabacc.chance import Chance
from sabacc.sentences import ENGLISH
from tests.support.browser import browsing
from tests.support.simulated_night import simulate

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PHONE = {"width": 390, "height": 750, "scale": 2}


async def deal(browser, names):
    for name in names[1:]:
        await browser.be(name)
        await browser.press("Join")
    await browser.be("Han")
    await browser.press("Deal")


async def spike():
    async with browsing(4, **PHONE) as browser:
        await deal(browser, PLAYERS[:4])
        await browser.be("Lando")
        await browser.say("I have a good feeling about this.")
        await browser.press("Bet 4")
        for name in ("Leia", "Chewie"):
            await browser.be(name)
            await browser.press("Call")
        await browser.be("Han")
        await browser.sees("to call")
        await browser.picture_of_channel(IMAGES / "spike.jpg")


async def kessel():
    async with browsing(8, **PHONE, variant="kessel") as browser:
        await deal(browser, PLAYERS)
        for moves in ["Stand"], ["Draw Sand", "Discard"], ["Take Blood", "Discard"], ["Stand"]:
            await browser.be(await browser.on_turn())
            for move in moves:
                await browser.press(move)
        await browser.be(await browser.on_turn())
        await browser.picture_of_channel(IMAGES / "kessel.jpg")
        while "wins round" not in await browser.channel.inner_text():
            await browser.be(await browser.on_turn())
            await browser.press("Stand", "Pick")
        await browser.picture_of_channel(IMAGES / "showdown.jpg")


async def night():
    with TemporaryDirectory() as folder:
        played = await simulate(8, "spike", 0, Path(folder))
    faces = {n: portraits.png(paint) for n, (_, paint, _) in enumerate(CAST, 1) if paint}
    [image] = recap(played.session.gathering).with_faces(faces.get).images.values()
    (IMAGES / "recap.jpg").write_bytes(jpeg(image.picture, ENGLISH, image.faces))


if __name__ == "__main__":
    from_seed = Chance.from_seed
    with patch.object(Chance, "from_seed", lambda _: from_seed(11)):
        asyncio.run(spike())
        asyncio.run(kessel())
    asyncio.run(night())
