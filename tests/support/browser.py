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

# The rest of the line after a 👉. A private message counts only if no public one has any.
_POINTED_AT = r"""() => {
    const newest = [...document.querySelectorAll(".channel-message")].reverse();
    const isPrivate = (message) => Boolean(message.querySelector(".message-ephemeral-note"));
    for (const message of newest.sort((a, b) => isPrivate(a) - isPrivate(b))) {
        const alts = [...message.querySelectorAll("img")].map((picture) => picture.alt);
        const found = [...alts, message.innerText].join("\n").match(/👉\s*(.+)/u);
        if (found) return found[1].replace(/[\u200b\u200e\u200f\u2066-\u2069]/g, "");
    }
}"""


class Browser:
    def __init__(self, page, preview):
        self.page, self.preview = page, preview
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
        names = "|".join(map(re.escape, starts)).replace("/", r"\/")  # as Playwright needs
        fitting = self.channel.get_by_role("button", name=re.compile(f"^({names})($| |…)"))
        await expect(fitting.last).to_be_visible()
        labels = [label.strip() for label in await fitting.all_inner_texts()][::-1]
        best = [look.best_label(labels, start) for start in starts]
        label = next(label for label in labels if label in best)
        await self.channel.get_by_role("button", name=label, exact=True).last.click()
        await self.settled()

    async def go(self, start):
        """To the first place in the bar whose name starts so: a channel, "DMs" or a thread."""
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
        """Whom the newest table points at, in its text or in its picture's alt text."""
        await self.settled()
        players = await self.page.locator("#viewer-picker option").all_text_contents()
        pointed = await (await self.page.wait_for_function(_POINTED_AT)).json_value()
        named = [name for name in players if re.match(rf"{re.escape(name)}(?!\w)", pointed)]
        if "…" in pointed:  # A long name is cut short.
            named += [name for name in players if name.startswith(pointed.partition("…")[0])]
        return max(named, key=len, default=pointed.partition(" · ")[0])  # or else a droid

    async def theme(self, name):
        """Either "light" or "dark"."""
        if await self.page.locator("html").get_attribute("data-theme") != name:
            await self.page.locator("#theme").click()
        await expect(self.page.locator("html")).to_have_attribute("data-theme", name)

    async def use_on(self, name, command):
        """A command from the menu of someone who has written here, as all have in #lounge."""
        await self.settled()
        author = self.channel.locator(".message-author").get_by_text(name, exact=True)
        await author.last.click(button="right")
        await self.page.get_by_role("menuitem", name=command).click()
        await self.settled()

    async def unread(self):
        """How many messages, by the name of each place in the bar that has some."""
        await self.settled()
        marked = self.page.locator("#places [data-unread]")
        return dict(
            await marked.evaluate_all("all => all.map(b => [b.innerText, +b.dataset.unread])")
        )

    async def sees(self, text):
        await expect(self._showing(text).first).to_be_attached()

    async def shows(self, text):
        """Whether it does so already. `sees` waits for it."""
        await self.settled()
        return await self._showing(text).count() > 0

    def _showing(self, text):
        """The channel, if it has this text or pattern, and pictures whose alt text has."""
        if isinstance(text, str):
            text = re.compile(r"\s+".join(map(re.escape, text.split())).replace("/", r"\/"))
        return self.channel.filter(has_text=text).or_(self.channel.get_by_alt_text(text))

    async def picture_of_channel(self, path):
        await self.page.mouse.move(0, 0)
        await self.page.locator("#channel-timeline").evaluate("e => e.scrollTop = e.scrollHeight")
        await self.page.wait_for_timeout(500)
        await self.page.locator("#channel-timeline").screenshot(path=path)


@asynccontextmanager
async def browsing(players, width=400, height=1000, scale=1, **start):
    """`players` is how many, or their display names. Their usernames are han, lando and so on."""
    expect.set_options(timeout=20_000)
    async with demo(players, **start) as preview, async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        size = {"width": width, "height": height}
        page = await chromium.new_page(viewport=size, device_scale_factor=scale)
        await page.goto(preview.url)
        browser = Browser(page, preview)
        await expect(browser.channel.get_by_role("button", name="Join")).to_be_visible()
        yield browser
        await chromium.close()
