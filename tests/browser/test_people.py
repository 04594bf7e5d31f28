"""The demo's ways to the bot's front door, and its drawn messages."""

from io import BytesIO

import discord
import pytest
from PIL import Image
from playwright.async_api import expect

from tests.support.browser import NEEDS_CHROMIUM, browsing
from tests.support.loopback.avatars import png

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]

LONG = "Ландо Калриссиан · барон 云城"


async def test_a_mention_leads_to_a_command_and_a_name_to_a_challenge():
    async with browsing(["Han", LONG], width=390, height=750) as browser:
        page = browser.page
        await browser.theme("light")
        await expect(page.locator(".preview-stage")).to_have_css(
            "background-color", "rgb(255, 255, 255)"
        )
        assert await browser.unread() == {"#lounge": 1}
        await browser.go("#lounge")
        await browser.say("@sab")  # Enter completes it.
        await page.keyboard.press("Enter")
        await browser.press("Commands")
        await browser.press("/sabacc rules")
        await expect(page.locator(".command-chip")).to_contain_text("/sabacc rules")
        await page.locator("#channel-composer button[type=submit]:visible").click()
        await expect(browser.message("Han used")).to_be_visible()

        await browser.use_on(LONG, "Challenge to Sabacc")
        await expect(browser.message("Han used Challenge to Sabacc")).to_contain_text(LONG)
        for control in await page.locator("#places button, #theme").all():
            await expect(control).to_be_in_viewport(ratio=1)
        await expect(page.locator("#warning")).to_be_hidden()


async def test_a_picture_is_above_the_buttons_and_holds_its_place_while_it_is_replaced():
    def drawn(colour, name):
        data, alt = png(Image.new("RGB", (600, 500), colour)), f"Pot 2\n👉 {name} · 99 · to bet"
        return discord.File(BytesIO(data), f"{colour}.png", description=alt)

    async with browsing(["Han", LONG], width=390, height=750) as browser:
        page, preview = browser.page, browser.preview
        channel = preview.env.bot.get_partial_messageable(preview.channel.id)
        view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="Stand"))
        sent = await channel.send("A caption", file=drawn("red", "Han"), view=view)
        message = browser.message("A caption")
        picture, button = message.locator("img.attachment-image"), message.get_by_text("Stand")
        await expect(picture).to_have_js_property("naturalWidth", 600)
        await expect(button).to_be_in_viewport(ratio=1)
        assert await browser.on_turn() == "Han"
        text, box = (
            await message.locator(".message-content").bounding_box(),
            await picture.bounding_box(),
        )
        place = await button.bounding_box()
        assert text["y"] < box["y"] < place["y"]
        assert round(box["width"]) == text["width"] == 302

        await page.route("**/api/assets/*", lambda _route: None)  # They wait until `unroute`.
        await sent.edit(attachments=[drawn("blue", LONG)])
        await expect(picture).to_have_attribute("alt", f"Pot 2\n👉 {LONG} · 99 · to bet")
        assert await button.bounding_box() == place
        assert await message.locator("canvas").bounding_box() == box
        await page.unroute("**/api/assets/*")
        await expect(picture).to_be_visible()
        assert (await picture.bounding_box(), await button.bounding_box()) == (box, place)
        assert await browser.on_turn() == LONG
