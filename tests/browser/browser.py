"""The demo in a real browser, used as a person would use it."""

import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from bot.demo import demo

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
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

    def button(self, label):
        return self.channel.get_by_role("button", name=label, exact=True).last

    async def press(self, label):
        await self.settled()
        await self.button(label).click()
        await self.settled()

    async def press_first(self, *beginnings):
        await self.press(re.compile(f"^({'|'.join(beginnings)})"))

    async def on_turn(self):
        return re.findall(r"Up next\s+([\w-]+)", await self.channel.inner_text())[-1]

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
        await browser.sees("House rules")
        yield browser
        await chromium.close()
