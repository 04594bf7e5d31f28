"""The help, the lessons and a private table, on a phone's screen."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser import NEEDS_CHROMIUM, browsing

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]

IN_SIGHT = 645  # pixels of the channel, at 390 by 750


async def test_a_newcomer_learns_both_games_and_deals_alone_without_scrolling():
    async with browsing(2, width=390, height=750) as browser:
        heights = {}

        async def measure(name):
            newest = browser.message("")
            for picture in await newest.locator("article img").all():
                await picture.evaluate("picture => picture.decode()")
            heights[len(heights), name] = await browser.height(newest)

        async def press(*labels):
            for label in labels:
                await browser.press(label)
                await measure(label)

        await browser.command("sabacc help")
        await measure("help")
        await press("Commands", "Back", "Settings", "Server settings", "Back", "Back")
        await press("Learn", "Check", "Draw", "Discard +9●", "Call", "Take", "Keep all")
        await press("Bet 6", "Stand", "Learn", "Draw Blood", "Discard Blood 6")
        menu = browser.channel.locator(".select-trigger").last
        closed = await menu.bounding_box()
        await menu.click()
        await browser.settled()
        assert await menu.bounding_box() == closed
        await browser.page.get_by_role("option", name=re.compile("^Play Free Draw")).click()
        await press("Take Blood", "Discard Blood 3", "Stand")
        await browser.sees("You win!")
        play = browser.message("You win!").get_by_role("button", name="Play", exact=True)
        await expect(play).to_be_in_viewport()

        await browser.go("DMs")
        await browser.command("sabacc start")
        await measure("start")
        await press("Deal")
        print(heights)
        assert {name: height for name, height in heights.items() if height > IN_SIGHT} == {}
