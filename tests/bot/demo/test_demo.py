"""The demo's server, spoken to as its page does, so that each race can be staged."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from types import SimpleNamespace
from uuid import uuid4

import aiohttp

from bot.demo import demo
from bot.demo.simulation import SETTLE_TIMEOUT, Simulation
from bot.store.database import Database


class Page:
    def __init__(self, http):
        self.http, self.sequence, self.shown = http, 0, None

    async def ask(self, method, path, **body):
        async with self.http.request(method, f"/api/{path}", json=body) as response:
            response.raise_for_status()
            return await response.json()

    async def poll(self):
        self.shown = await self.ask("GET", "state")
        return json.dumps(self.shown["messages"])

    async def act(self, kind, **body):
        receipt = await self.ask(
            "POST",
            "action",
            protocol_version=3,
            request_id=str(uuid4()),
            sequence=self.sequence + 1,
            generation=self.shown["context"]["generation"],
            bot_generation=self.shown["botGeneration"],
            published_revision=self.shown["publishedRevision"],
            kind=kind,
            **body,
        )
        self.sequence = receipt["expectedSequence"]
        await self.poll()
        return receipt

    async def be(self, player, **where):
        await self.act("viewer", viewer_id=self.shown["viewers"][player]["id"], **where)

    async def join(self):
        (lobby,) = self.shown["timeline"]
        rows = self.shown["messages"][lobby]["components"]
        controls = (control for row in rows for control in row["components"])
        key = next(c["control_key"] for c in controls if c.get("label") == "Join")
        return await self.act("click", target_id=lobby, control_key=key)


@asynccontextmanager
async def opened():
    async with demo(2) as preview:
        address, capability = preview.url.split("#")
        headers = {"X-Simcord-Capability": capability}
        async with aiohttp.ClientSession(address, headers=headers) as http:
            page = Page(http)
            page.shown = await page.ask("POST", "pages")
            http.headers["X-Simcord-Context"] = page.shown["context"]["id"]
            yield preview, page


async def test_the_demo_starts_however_many_years_its_simulated_clock_is_behind(monkeypatch):
    later = time.time() + 50 * 365 * 24 * 60 * 60
    monkeypatch.setattr("bot.demo.simulation.time", SimpleNamespace(time=lambda: later))
    async with demo(2) as preview:
        assert preview.url.startswith("http://127.0.0.1:")


async def test_the_page_is_answered_while_the_clock_ticks(monkeypatch):
    monkeypatch.setattr("bot.demo.simulation.TICK", 0)
    async with opened() as (_, page):
        for player in (1, 0) * 10:
            await page.be(player)
            assert page.shown["viewerId"] == page.shown["viewers"][player]["id"]


async def test_a_click_counts_though_the_page_has_not_seen_the_last_refresh(monkeypatch):
    monkeypatch.setattr("bot.demo.simulation.TICK", 3600)
    async with opened() as (preview, page):
        await page.be(1)
        assert "Lando" not in await page.poll()
        await preview.refresh()
        await page.join()
        assert "Lando" in await page.poll()


async def test_a_slow_click_is_shown_when_it_ends(monkeypatch):
    transaction = Database.transaction

    @asynccontextmanager
    async def slowly(database):
        await asyncio.to_thread(time.sleep, SETTLE_TIMEOUT + 0.1)
        async with transaction(database) as db:
            yield db

    async with opened() as (_, page):
        await page.be(1)
        monkeypatch.setattr(Database, "transaction", slowly)
        receipt = await page.join()
        monkeypatch.undo()
        assert receipt["settlement"] == "settled"
        assert "Lando" in await page.poll()
        assert page.shown["status"] == "current"


async def test_each_player_has_their_own_dms_and_a_new_page_opens_on_the_channel():
    async with opened() as (preview, page):
        await page.be(0, place="dms")
        await page.act("send_message", content="A secret")
        assert "A secret" in await page.poll()
        await page.be(1)
        assert (page.shown["place"], page.shown["messages"]) == ("dms", {})
        assert (await page.ask("POST", "pages"))["place"] == str(preview.channel.id)


async def test_a_place_is_unread_for_each_player_until_they_visit_and_an_edit_does_not_count():
    async with opened() as (_, page):

        def unread():
            return {p["name"]: p["unread"] for p in page.shown["places"] if p["unread"]}

        home, lounge = (place["id"] for place in page.shown["places"][:2])
        assert unread() == {"#lounge": 1}  # Lando's line, and not Han's own.
        await page.be(0, place=lounge)
        await page.act("send_message", content="Anyone?")
        await page.be(1, place=home)
        assert unread() == {"#lounge": 2}
        await page.be(0, place="dms")
        await page.be(1, place=home)
        await page.join()
        assert "Lando" in await page.poll()
        await page.be(0, place="dms")
        assert unread() == {}


async def test_the_page_and_the_bot_see_the_same_players_avatars():
    async with demo(["Han", "Ландо", "莱娅", "Chewie"]) as preview:
        for player in preview.viewers:
            await player.slash(preview.channel, "sabacc help")
        pictures = preview.env.bot.services.transport.pictures(preview.channel.guild.id)
        assert [bool(pictures.face(p.id)) for p in preview.viewers] == [True, True, True, False]
    async with opened() as (_, page):
        await page.be(0, place=page.shown["places"][1]["id"])
        authors = [message["author"] for message in page.shown["messages"].values()]
        assert [author["avatar_available"] for author in authors] == [True, True]


async def test_a_refused_change_of_player_leaves_the_page_where_it_was():
    async with opened() as (_, page):
        await page.be(0, place="dms")
        assert (await page.act("viewer", viewer_id="1"))["rejected"]
        assert page.shown["place"] == "dms"


async def test_a_bot_that_never_comes_to_rest_does_not_freeze_the_demo():
    refreshes = []

    async def perform(*_):
        return {"diagnostics": [], "settlement": "timeout"}

    async def refresh():
        refreshes.append(None)
        assert len(refreshes) < 100, "It is still trying, and holds the lock that the clock needs."
        raise TimeoutError

    preview = SimpleNamespace(refresh=refresh)
    Simulation(SimpleNamespace(http_requests=[]), preview, perform)
    assert (await preview._action(None, {}))["settlement"] == "settled"
