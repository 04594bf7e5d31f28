import pytest
from playwright.async_api import expect

from tests.support import look
from tests.support.browser import NEEDS_CHROMIUM, browsing

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]


async def test_a_hand_played_in_the_demo():
    async with browsing(2, width=390, height=750) as browser:
        await browser.be("Lando")
        await browser.press("Join")
        await browser.be("Han")
        await browser.press("Deal")
        for turn in (1, 2, 3):
            await browser.sees(look.round_words(turn, 3))
            assert await browser.on_turn() == "Lando"
            await browser.be("Lando")
            await browser.sees("Your move")
            await browser.press("Check")
            await browser.be("Han")
            await browser.press("Check")
            await browser.press("Draw")
            panel = browser.channel.get_by_alt_text(look.NEW_CARD)
            await expect(panel).to_be_visible()
            await expect(panel).not_to_have_js_property("naturalWidth", 0)
            await expect(browser.channel.get_by_role("button", name="Keep all")).to_be_in_viewport()
            await browser.be("Lando")
            assert not await browser.shows(look.NEW_CARD)
            await browser.be("Han")
            await browser.press("Keep all")
            await browser.be("Lando")
            await browser.press("Stand")
        await browser.sees(look.showdown_words(1))
        await browser.sees("Hand 2 of")
