"""The history of a very long match."""

import asyncio
import json
import re

import pytest

from bot.common.names import User
from bot.features.history import buttons as history
from bot.features.history.stories import STRETCH
from bot.tables import pausing, queries
from bot.tables.registry import Registry
from tests.support.reading import buttons, embeds, text
from tests.support.world import private


async def finished(world, hands):
    """A real hand, stored over and over. Returns the table's id, and the events in a hand."""
    await world.deal(2)
    await world.play_out()
    table, events = world.record, world.events()
    size = [n for n, event in enumerate(events) if event.kind == "deal"][1]
    world.sql("DELETE FROM events WHERE table_id = ? AND number > ?", table.id, size)
    world.sql(
        "WITH RECURSIVE hands(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM hands WHERE n + 1 < ?)"
        " INSERT INTO events SELECT table_id, number + n * ?, post, json_set(body, '$.deal', n + 1)"
        " FROM hands, events WHERE table_id = ?",
        *(hands, size, table.id),
    )
    [(record,)] = world.sql("SELECT record FROM tables WHERE id = ?", table.id)
    record = json.dumps(json.loads(record) | {"events": size * hands}, separators=(",", ":"))
    world.sql("UPDATE tables SET record = ? WHERE id = ?", record, table.id)
    return table.id, size


@pytest.fixture
def a_hand_a_page(monkeypatch):
    monkeypatch.setattr("bot.features.history.screens.PAGE", 4000)


async def turn(world, page, label):
    """Every page from this one on."""
    pages = [page.embeds[0].description]
    while label in buttons(page):
        page = (await world.press(world.han, label, page)).response
        pages.append(page.embeds[0].description)
    return pages, page


async def test_a_page_costs_the_same_at_hand_1000_as_at_hand_10(world, a_hand_a_page):
    async def costs(table_id, size, hand):
        found = []
        for button, shown in (("next", hand), ("back", hand - 1)):
            steps = []
            connection = world.env.bot.services.database._connection
            await connection.set_progress_handler(lambda steps=steps: steps.append(1), 1)
            mark = f"{size * (hand - 1) + 1}|0"
            page = await world.press_id(world.han, f"s1|pages|{table_id}|{mark}|{button}")
            assert f"deals hand {shown}." in private(page).replace(",", "")
            found.append(len(steps))
        return found

    table_id, size = await finished(world, 1020)
    early, late = await costs(table_id, size, 10), await costs(table_id, size, 1000)
    assert late == pytest.approx(early, rel=0.05)
    assert 0 < max(late) < 20 * STRETCH  # Reading every event would take a step or more for each.
    assert size * 1000 > 20 * STRETCH


@pytest.mark.parametrize(("room", "stretch"), [(2000, STRETCH), (300, STRETCH), (2000, 7)])
async def test_the_pages_either_way_and_the_file_tell_it_all_once(
    world, monkeypatch, room, stretch
):
    monkeypatch.setattr("bot.features.history.screens.PAGE", room)
    for module in ("stories", "screens"):
        monkeypatch.setattr(f"bot.features.history.{module}.STRETCH", stretch)
    await finished(world, 6)
    told = await world.slash(world.han, "history")
    file = world.files(told.followups[0])[0].decode("utf-8-sig")
    forwards, last = await turn(world, told.response, "Next")
    backwards, _ = await turn(world, last, "Back")
    assert re.findall(r"deals hand (\d+)", file) == list("123456")
    lines = list(filter(None, file.splitlines()[2:]))
    for pages in (forwards, backwards[::-1]):
        assert "\n".join(pages).replace("**", "").splitlines() == lines


async def test_buttons_that_number_their_page_still_work(world):
    table_id, _ = await finished(world, 6)
    first = (await world.press_id(world.han, f"s1|story|{table_id}")).response
    pages, _ = await turn(world, first, "Next")
    for to, label in ((0, "first"), (2, "back"), (4, "next"), (len(pages) - 1, "last")):
        page = (await world.press_id(world.han, f"s1|history|{table_id}|{to}|{label}")).response
        assert page.ephemeral
        assert (await turn(world, page, "Next"))[0] == pages[to:]


async def test_no_button_shows_anothers_cards_or_a_page_that_is_not_there(world, a_hand_a_page):
    table_id, size = await finished(world, 3)
    for ending in (f"pages|{table_id}|{size + 1}|0|next", f"history|{table_id}|1|next"):
        han, leia = [await world.press_id(p, f"s1|{ending}") for p in (world.han, world.leia)]
        assert "🔒" in han.response.embeds[0].description
        assert "🔒" not in leia.response.embeds[0].description
    stale = private(await world.press_id(world.han, "s1|nothing|here"))
    for mark in ("0|0|next", "1|0|back", f"{10**30}|0|next", f"{size * 3 + 1}|99|next", "x|0|next"):
        assert private(await world.press_id(world.han, f"s1|pages|{table_id}|{mark}")) == stale
    assert private(await world.press_id(world.han, f"s1|history|{table_id}|999|next")) == stale


async def test_another_table_is_served_while_a_long_file_is_made(world, monkeypatch):
    table_id, _ = await finished(world, 300)
    await world.deal(2)
    services = world.env.bot.services
    session = services[Registry].in_channel(world.channel.id)
    events_of, reads, changed_at = queries.events_of, [], []

    async def change():
        await session.change(pausing.pause, User(world.han.id, "Han"))
        changed_at.append(len(reads))

    async def counted(*args):
        reads.append(len(rows := await events_of(*args)))
        if len(reads) == 3:
            services.tasks.start(change())
        return rows

    monkeypatch.setattr(queries, "events_of", counted)
    told = await world.slash(world.han, "history", match=table_id)
    assert b"deals hand 300" in world.files(told.followups[0])[0]
    assert world.record.phase == "paused"
    assert max(reads) == STRETCH
    assert changed_at[0] <= 5 < len(reads) / 2


async def test_one_user_has_one_file_made_at_a_time(world, monkeypatch):
    await finished(world, 3)
    document, begun = history.document, []

    async def slowly(story):
        begun.append(story)
        await asyncio.sleep(60)
        return await document(story)

    monkeypatch.setattr(history, "document", slowly)
    await world.slash(world.han, "history")
    again = await world.slash(world.han, "history")
    assert "deals hand 1" in text(again.response)
    assert "still going through" in text(again.followups[0])
    await world.slash(world.lando, "history")
    assert len(begun) == 2
    await world.wait(61)
    await world.slash(world.han, "history")
    await world.wait(61)
    assert (
        len(
            [
                message
                for message in world.ephemerals(world.han)
                if world.uploads(message) and not embeds(message)
            ]
        )
        == 2
    )
