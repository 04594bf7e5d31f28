"""The demo in a real browser, used as a person would use it."""

import os
import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo import demo
from tests.support import look

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
NEEDS_CHROMIUM = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("SABACC_REQUIRE_BROWSER"), reason="no Chromium on PATH"
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Browser:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")

    async def settled(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def be(self, name):
        await self.settled()
        await self.page.select_option("#viewer-picker", label=name)
        await self.settled()

    async def press(self, *starts):
        """The newest button whose label is one of these, or starts so."""
        await self.settled()
        names = "|".join(map(re.escape, starts))
        fitting = self.channel.get_by_role("button", name=re.compile(f"^({names})($| |…)"))
        await expect(fitting.last).to_be_visible()
        labels = [label.strip() for label in await fitting.all_inner_texts()][::-1]
        best = [look.best_label(labels, start) for start in starts]
        label = next(label for label in labels if label in best)
        await self.channel.get_by_role("button", name=label, exact=True).last.click()
        await self.settled()

    async def go(self, start):
        """To the first place in the bar whose name starts so: "#sabacc", "DMs" or a thread."""
        await self.settled()
        named = re.compile(f"^{re.escape(start)}")
        await self.page.locator("#places").get_by_role("button", name=named).first.click()
        await self.settled()

    async def say(self, line):
        await self.settled()
        await self.page.locator("#channel-composer-input").fill(line)
        await self.page.keyboard.press("Enter")
        await self.settled()

    async def command(self, name, **required):
        await self.settled()
        await self.page.locator("#channel-composer-input").fill(f"/{name}")
        await self.page.get_by_role("option").filter(has_text=name).first.click()
        for option, typed in required.items():
            await self.page.locator(f"input[data-option={option}]").fill(typed)
            await self._suggested()
        await self.page.locator("#channel-composer button[type=submit]:visible").click()
        await self.settled()

    async def _suggested(self):
        """The page ignores Send while it is asking for an option's suggestions."""
        await self.page.wait_for_function(
            """() => {
                const { ready, commandPicker, awaitingRevision } = window.simcordPreview;
                return ready && commandPicker.autocomplete.state !== "loading" && !awaitingRevision;
            }"""
        )

    def message(self, text):
        """The newest that has this text, or a match for this pattern."""
        return self.channel.locator(".channel-message", has_text=text).last

    async def height(self, message):
        """In pixels, with its pictures, its buttons and any author's line. It takes a locator."""
        await expect(message).to_be_visible()
        await self.settled()
        return (await message.bounding_box())["height"]

    async def on_turn(self):
        return look.awaited_on_page(await self.channel.inner_text())

    async def sees(self, text):
        await expect(self.channel).to_contain_text(text)

    async def picture_of_channel(self, path):
        await self.page.mouse.move(0, 0)
        await self.page.locator("#channel-timeline").evaluate("e => e.scrollTop = e.scrollHeight")
        await self.page.wait_for_timeout(500)
        await self.page.locator("#channel-timeline").screenshot(path=path)


@asynccontextmanager
async def browsing(players, width=400, height=1000, **start):
    expect.set_options(timeout=20_000)
    async with demo(players, **start) as preview, async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await chromium.new_page(viewport={"width": width, "height": height})
        await page.goto(preview.url)
        browser = Browser(page)
        await expect(browser.channel.get_by_role("button", name="Join")).to_be_visible()
        yield browser
        await chromium.close()
