"""What the demo adds to simcord's page, on a phone's screen."""

import re
import time

import pytest
from playwright.async_api import expect

from tests.support.browser import NEEDS_CHROMIUM, browsing

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]


async def is_in(browser, place):
    here = browser.page.locator("#places [aria-current=true]")
    await expect(here).to_contain_text(place)
    await expect(here).to_be_in_viewport()
    await browser.settled()
    assert await browser.page.locator("a[href]").count() == 0


async def test_a_tournament_is_played_in_its_thread_and_from_a_dm():
    async with browsing(2, width=390, height=750) as browser:
        links = browser.channel.get_by_role("link")
        await browser.command("sabacc tournament")
        await browser.press("Join")
        await browser.be("Lando")
        await browser.press("Join")
        await browser.be("Han")
        await browser.press("Start")
        await expect(links).to_have_count(2)  # The thread's notice, and the bracket's mention.
        await is_in(browser, "#sabacc")
        await links.first.click()
        await is_in(browser, "Final")
        await browser.press("Join")
        await browser.be("Lando")
        await browser.press("Join")
        await browser.say("Good luck")
        await browser.sees("Good luck")

        first = await browser.on_turn()
        second = "Han" if first == "Lando" else "Lando"
        await browser.be(first)
        await browser.go("DMs")
        await browser.press("Play")
        await browser.press("Check")
        await is_in(browser, "DMs")
        await links.first.click()
        await is_in(browser, "Final")
        assert await browser.on_turn() == second

        await browser.be(second)
        await browser.press("Check")
        await expect(browser.channel.get_by_role("button", name="Stand").last).to_be_attached()
        await browser.go("#sabacc")
        await expect(browser.channel).not_to_contain_text("Good luck")
        await links.last.click()
        await browser.sees("Good luck")
        await expect(browser.page.locator("#warning")).to_be_hidden()


async def test_the_page_does_not_mislead():
    async with browsing(2, width=390, height=750) as browser:
        page = browser.page
        await browser.say("https://discord.com/app")
        line = browser.message("discord.com")
        await expect(line.locator("a")).to_have_count(1)
        await is_in(browser, "#sabacc")
        short = await browser.height(line)
        await browser.say("many words " * 30)
        assert 0 < short < await browser.height(browser.message("many words"))

        await browser.command("sabacc-admin show")
        await browser.sees("Tables open in")

        await browser.press("More")
        await browser.press("House rules")
        menu = browser.message("All as usual").locator(".select-trigger").first
        prompt = await menu.inner_text()
        await menu.click()
        await page.get_by_role("option", name=re.compile("^Ante")).click()
        await browser.press("Back")
        await expect(menu).to_have_text(prompt, use_inner_text=True)

        await browser.be("Lando")
        await browser.press("Join")
        await browser.be("Han")
        await browser.press("Deal")
        await browser.sees(re.compile(r"in \d+ (second|minute)"))
        await page.clock.set_fixed_time(time.time() + 3 * 60 * 60)
        await browser.sees("3 hours ago")
