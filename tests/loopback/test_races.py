"""Things that happen at the same moment."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from tests.support import look, reading
from tests.support.loopback.waiting import eventually

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("label", ["Stand", "Draw"])
async def test_the_same_button_twice_is_one_move(night, label):
    party = await night.drawing()
    [name], said = party.awaited, night.overhear(party)
    assert all(await asyncio.gather(party.press(name, label), party.press(name, label)))
    assert await eventually(lambda: any("out of date" in text for text in said))
    await night.settled(party)
    assert night.kinds(party).count(label.lower()) == 1
    assert (party.awaited == [name]) == (label == "Draw")


async def test_a_click_in_every_copy_of_a_hand_at_once_is_one_move(night):
    party = await night.drawing()
    [name], said, copies = party.awaited, night.overhear(party), []
    # As on a client that goes on showing the panels that were replaced.
    kept = night.faults.plan(400, "token-delete", times=99)
    for _ in range(4):
        assert await party.press(name, "My hand")
        copies.append(party.panel(name))
    assert len({copy.id for copy in copies}) == 4
    clicks = [party.click(name, copy, look.button(copy, "Draw")) for copy in copies]
    assert all(await asyncio.gather(*clicks))
    assert await eventually(lambda: sum("out of date" in text for text in said) == 3)
    kept.left = 0
    assert night.kinds(party).count("draw") == 1


@pytest.mark.parametrize("order", [1, -1])
async def test_leave_against_deal_has_one_winner(night, order):
    party = await night.lobby()
    clicks = [party.press("Lando", "Leave"), party.press("Han", "Deal")][::order]
    assert all(await asyncio.gather(*clicks))

    def refusals():
        seen = *party.messages("Han"), *party.messages("Lando")
        return [message for message in seen if not look.is_hand(message)]

    assert await eventually(refusals)
    table = night.saved(party)
    assert (table.phase, table.names) in [("lobby", ["Han"]), ("playing", ["Han", "Lando"])]
    await night.settled(party)


async def test_two_play_agains_open_one_table(night):
    party = await night.dealt()
    await party.slash("Lando", "leave")
    assert await eventually(lambda: party.over)
    assert all(await asyncio.gather(*(party.press(name, "Play again") for name in party.people)))
    assert await eventually(lambda: sorted(night.saved(party).names) == ["Han", "Lando"])
    await night.settled(party)
    assert len(night.audit.tables("channel_id = ?", party.channel_id)) == 2
    assert sum(map(look.is_lobby, party.messages())) == 1


async def test_a_click_is_acknowledged_while_the_database_is_locked(night):
    party = await night.drawing()
    with closing(sqlite3.connect(night.program.database)) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        assert await party.press(party.awaited[0], "Stand")
        assert "stand" not in night.kinds(party)
    assert await eventually(lambda: "stand" in night.kinds(party))
    await night.settled(party)


async def test_a_click_and_its_own_timeout_make_one_move(night):
    def refusals(party, name):
        """One comes above the player's hand."""
        return [m for m in party.messages(name) if look.is_hand(m) and "out of date" in m.content]

    async def race(lead):
        party = await night.dealt(turn_seconds=15)
        [name], table = party.awaited, party.table
        move = look.button(table, "Stand") or look.button(table, "Check")
        _, seat, prompt = reading.question(move)
        await asyncio.sleep(night.saved(party).seats[seat].deadline - lead - time.time())
        assert await party.click(name, table, move)
        assert await eventually(lambda: night.saved(party).seats[seat].prompt > prompt)
        await night.settled(party)
        kinds = night.kinds(party)
        refused = await eventually(lambda: refusals(party, name), 10 if "timeout" in kinds else 0)
        assert kinds.count("stand") + kinds.count("check") == 1
        assert bool(refused) == ("timeout" in kinds)

    await asyncio.gather(*map(race, (0.1, 0.02, 0.005, 0.002, 0.001, 0, -0.002, -0.05)))
