import os

import pytest
from playwright.async_api import expect

from tests.browser.browser import CHROMIUM, browsing

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("SABACC_REQUIRE_BROWSER"), reason="no Chromium on PATH"
)


async def test_a_hand_played_in_the_demo():
    async with browsing(2) as browser:
        await browser.be("Lando")
        await browser.press("Join")
        await browser.be("Han")
        await browser.press("Deal")
        for turn in (1, 2, 3):
            await browser.sees(f"Round {turn} of 3")
            await browser.be("Lando")
            await browser.press("Check")
            await browser.be("Han")
            await browser.press("Check")
            await browser.press("Draw")
            panel = browser.channel.locator("article article", has_text="(new)")
            await expect(panel.locator("img")).not_to_have_js_property("naturalWidth", 0)
            await browser.press("Keep all")
            await browser.be("Lando")
            await expect(browser.channel).not_to_contain_text("Your hand")
            await browser.press("Stand")
        await browser.sees("Showdown · Hand 1")
        await browser.sees("Hand 2 of 2")
