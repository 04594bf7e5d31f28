"""A game night in the demo, on a phone's screen."""

import pytest
from playwright.async_api import expect

from tests.browser.test_places import is_in
from tests.support import look
from tests.support.browser import NEEDS_CHROMIUM, browsing

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]

PUNCTUAL, LATE = ("Lando", "Leia", "Han"), "Chewie"


async def test_a_night_with_a_latecomer_is_played_from_its_announcement_to_its_recap(monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "0")
    monkeypatch.setattr("bot.features.nights.pacing.SHORTEST_WAIT", 0)
    monkeypatch.setattr("bot.features.nights.policy.NightTable.break_for", 6)
    async with browsing(4, width=390, height=750) as browser:

        async def each(names, label):
            for name in names:
                await browser.be(name)
                await browser.press(label)

        async def in_the_channel(name, *labels):
            await browser.go("#sabacc")
            await browser.be(name)
            for label in labels:
                await browser.press(label)
            await browser.go("#Table 1")

        async def play_until(words):
            while not await browser.shows(words):
                await browser.be(await browser.on_turn())
                await browser.press("Stand", "Check")

        await browser.command("sabacc night", when="in 2 hours")
        await each(PUNCTUAL, "Going")
        await browser.sees("Going: 3 of 64")
        await browser.press("Host")
        await browser.press("Start now")
        await each(PUNCTUAL, "Sit down")
        await browser.channel.get_by_role("link").first.click()
        await is_in(browser, "Table 1")
        await browser.sees("Hand 1 of 5")

        await in_the_channel(LATE, "Sit down")
        await browser.sees("Last hand: someone is joining")
        await in_the_channel("Han", "Host", "Finale now")
        await browser.sees("Last hand before the finale")
        await play_until(look.showdown_words(1))
        await browser.sees("can still win the night")
        await browser.sees("Hand 1 of 4")
        await browser.sees("The finale")

        await play_until("Hand 2 of 4")
        for name in PUNCTUAL:
            await browser.be(name)
            await browser.command("sabacc leave")
        await browser.be(LATE)
        await browser.go("#sabacc")
        await browser.sees("Chewie takes the title")
        await expect(browser.message("Recap").locator("img.attachment-image")).to_be_visible()
        await browser.press("Season so far")
        await browser.sees("Chewie · 4 · 1 title")
