"""The tallest screens of whole matches, measured in the demo on a phone."""

import pytest
from bot.tables.screens.phone import height
from playwright.async_api import expect

from sabacc import VARIANTS
from sabacc.sentences import ENGLISH
from tests.support.browser import NEEDS_CHROMIUM, browsing
from tests.support.screens import GAMES, moments, seated

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]

ON_TURN = {4: 560, 6: 610, 8: 660}  # by seats
TOGETHER = 680
SEEDS = range(8)


def tallest(screens):
    return max(screens, key=lambda screen: height(screen, ENGLISH, private=False))


class Phone:
    """Has the bot show a given screen in place of the one that it would."""

    def __init__(self, browser, monkeypatch):
        self.browser, self.monkeypatch = browser, monkeypatch

    async def panel(self, screen):
        self.monkeypatch.setattr("bot.tables.messages.panel.panel", lambda *_: screen)
        await self.browser.command("sabacc hand")
        return await self._newest()

    async def table(self, screen):
        self.monkeypatch.setattr("bot.tables.messages.in_channel.table_screen", lambda *_: screen)
        await self.browser.say("So that the table has its own author's line.")
        await self.browser.command("sabacc table")
        # A table that the bot sends by itself has no line to say who asked for it.
        asked = self.browser.message("").locator(".message-interaction-header")
        return await self._newest() - (await asked.bounding_box())["height"]

    async def _newest(self):
        message = self.browser.message("")
        for picture in await message.locator("article img").all():
            # This waits, since a picture has no source for a moment whenever the page redraws.
            await expect(picture).not_to_have_js_property("naturalWidth", 0)
        return await self.browser.height(message)


@pytest.mark.parametrize(("variant", "preset"), GAMES)
async def test_every_screen_fits_a_phone(monkeypatch, variant, preset):
    heights, too_tall = {}, []
    async with browsing(2, width=390, height=750) as browser:
        await browser.be("Lando")
        await browser.press("Join")
        await browser.be("Han")
        await browser.press("Deal")
        await browser.command("sabacc host pause")  # Or a ping would be the newest message.
        phone = Phone(browser, monkeypatch)
        for seats in (4, VARIANTS[variant].seats[-1]):
            seen = [m for seed in SEEDS for m in moments(seated(variant, preset, seats), seed)]
            for phase in sorted({moment.phase for moment in seen}):
                screen = tallest(m.on_turn for m in seen if m.phase == phase)
                heights[seats, phase] = await phone.panel(screen)
                too_tall += [(seats, phase)] * (heights[seats, phase] > ON_TURN[seats])
            if seats == 4:
                heights["waiting"] = await phone.panel(
                    tallest(m.waiting for m in seen if m.waiting)
                )
                heights["table"] = await phone.table(tallest(m.table for m in seen))
    print(heights)
    assert min(heights.values()) > 150
    assert not too_tall, heights
    assert heights["table"] + heights["waiting"] <= TOGETHER, heights
