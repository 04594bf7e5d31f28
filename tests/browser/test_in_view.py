"""Whether a player's cards and the table stay on a phone's screen while people chat.

Run with `-s`, it prints what it measured.
"""

from contextlib import asynccontextmanager

import pytest

from bot.demo.simulation import Simulation
from bot.tables.turns import REMIND_AFTER
from sabacc.chance import Chance
from tests.support import chatty, world
from tests.support.browser import NEEDS_CHROMIUM, browsing

pytestmark = [NEEDS_CHROMIUM, pytest.mark.slow]

MOVES = 24
PACE = 4  # seconds a move. At a slower pace, the table and the panels can follow more often.

# Whether each of these is wholly on screen, once the page is up to date and at its foot.
_IN_VIEW = """([newest, ...selectors]) => {
    const timeline = document.querySelector("#channel-timeline");
    const found = [newest, ...selectors].map((selector) => timeline.querySelector(selector));
    const pictures = [...timeline.querySelectorAll("img")].slice(-12);
    if (found.includes(null) || !pictures.every((picture) => picture.naturalWidth)) return false;
    timeline.scrollTop = timeline.scrollHeight;
    const { top } = timeline.getBoundingClientRect();
    return found.slice(1).map((part) => part.getBoundingClientRect().top >= top);
}"""


def whole(message):
    return f'article[data-message-id="{message.id}"]'


def picture(message):
    return f'{whole(message)} img:not([alt=""])'


class DemoWorld(world.World):
    """The demo's own server, whose time passes only in `wait`."""

    def __init__(self, browser):
        self.browser, preview = browser, browser.preview
        self.env, self.channel = preview.env, preview.channel
        self.database = self.env.bot.services.settings.database
        self.people = self.seated = list(preview.viewers)
        self.env.settle_timeout = 60

    async def in_view(self, person, *selectors):
        await self.browser.be(person.name.title())
        newest = whole(self.channel.history(viewer=person)[-1])
        found = await self.browser.page.wait_for_function(_IN_VIEW, arg=[newest, *selectors])
        return await found.json_value()


@asynccontextmanager
async def dealt(monkeypatch, variant):
    async def stand_still(_):
        pass

    from_seed = Chance.from_seed
    monkeypatch.setattr(Chance, "from_seed", lambda _: from_seed(0))
    monkeypatch.setattr(Simulation, "keep_time", stand_still)
    monkeypatch.setattr("simcord.Env", world._Env)
    monkeypatch.setattr(world, "WAITED_OUT", 0)
    async with browsing(4, width=390, height=750, variant=variant) as browser:
        demo = DemoWorld(browser)
        for person in demo.people[1:]:
            await demo.press(person, "Join")
        await demo.press(demo.people[0], "Deal")
        yield demo


@pytest.mark.parametrize("variant", ["spike", "kessel"])
async def test_a_waiting_player_sees_their_cards_and_the_table(monkeypatch, variant):
    looks = []
    async with dealt(monkeypatch, variant) as demo:
        before = len(demo.requests)
        async for _ in chatty.play(demo, MOVES, PACE):
            await demo.browser.preview.refresh()
            for person in chatty.waiting(demo):
                parts = map(picture, (demo.table, demo.panels(person)[-1]))
                looks.append(all(await demo.in_view(person, *parts)))
        requests = (len(demo.requests) - before) / MOVES
    print(f"\n{variant}: {sum(looks)} of {len(looks)}, {requests:.1f} requests a move")
    assert sum(looks) >= 0.9 * len(looks) > 2 * MOVES


@pytest.mark.parametrize("variant", ["spike", "kessel"])
async def test_a_player_who_is_pinged_sees_their_panel(monkeypatch, variant):
    """With the ping at first. Chat after that may push the ping away, but not the panel."""
    looks = []
    async with dealt(monkeypatch, variant) as demo:
        async for _ in chatty.play(demo, MOVES // 2, 2 * REMIND_AFTER + 2):
            for person in chatty.asked(demo):
                pings = []
                if not demo.reminders:
                    await demo.chat(2)
                    await demo.wait(REMIND_AFTER + 1)
                    [ping] = demo.reminders
                    pings.append(ping)
                await demo.browser.preview.refresh()
                parts = map(whole, (*pings, demo.panels(person)[-1]))
                looks.append(await demo.in_view(person, *parts))
    print(f"\n{variant}: {sum(map(all, looks))} of {len(looks)} on turn")
    assert len(looks) > MOVES // 2
    assert all(map(all, looks))
