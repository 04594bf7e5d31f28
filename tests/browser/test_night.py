"""A game night in the demo, on a phone's screen."""

import pytest
from playwright.async_api import expect

from tests.browser.test_places import is_in
from tests.support import look
from tests.support.browser import NEEDS_CHROMIUM, browsing

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]

PLAYERS = ("Lando", "Leia", "Han")


async def test_a_night_is_played_from_its_announcement_to_its_recap(monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "0")
    async with browsing(3, width=390, height=750) as browser:

        async def everyone(label):
            for name in PLAYERS:
                await browser.be(name)
                await browser.press(label)

        await browser.command("sabacc night", when="in 2 hours")
        await everyone("Going")
        await browser.sees("Going: 3 of 64")
        await browser.press("Host")
        await browser.press("Start now")
        table = browser.channel.get_by_role("link").first
        # Only for the first table: Han needs the usual wait to go home before a second is dealt.
        with monkeypatch.context() as hurried:
            hurried.setattr("bot.features.nights.seating.SHORTEST_WAIT", 0)
            await everyone("Sit down")
            await expect(table).to_be_attached()
        await table.click()
        await is_in(browser, "Table 1")
        await everyone("Join")

        while not await browser.shows(look.showdown_words(1)):
            await browser.be(await browser.on_turn())
            await browser.press("Stand", "Check")
        for name in PLAYERS[:2]:
            await browser.be(name)
            await browser.command("sabacc leave")
        await browser.be("Han")
        await browser.press("Go home")
        await browser.go("#sabacc")
        await browser.sees("+12")
        await browser.press("Host")
        await browser.press("Last call")
        await browser.sees("Han takes the title")
        await expect(browser.message("Recap").locator("img.attachment-image")).to_be_visible()
        await browser.press("Season so far")
        await browser.sees("Han · 3 · 1 title")
