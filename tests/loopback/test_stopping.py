"""The process is killed, or asked to stop, while tables play."""

import asyncio
import signal

from tests.loopback import reading
from tests.loopback.faults import HANG
from tests.loopback.waiting import eventually


async def test_tables_outlive_kills(own_night):
    night = own_night
    games = [{"variant": "spike"}, {"variant": "kessel"}] * 2
    parties = await asyncio.gather(*(night.dealt(**options) for options in games))

    async def each_moves():
        before = [night.saved(party).events for party in parties]
        pairs = list(zip(parties, before, strict=True))
        assert await eventually(lambda: all(night.saved(p).events != n for p, n in pairs))

    players = [asyncio.create_task(party.play(pause=0.1)) for party in parties]
    for _ in range(3):
        await each_moves()
        await night.program.stop()
        night.audit.check_nothing_lost()
        await night.program.start()
    await each_moves()
    for player in players:
        player.cancel()
    for party in parties:
        await night.settled(party)
    assert not night.audit.finish()
    assert night.audit.counts["moves"] >= len(parties) * 4


async def test_a_kill_between_a_draw_and_its_discard_keeps_the_card_and_the_buttons(own_night):
    night = own_night
    party = await night.drawing()
    [name] = party.awaited
    await party.press(name, "Draw")
    before = await eventually(lambda: party.panel(name))
    await night.settled(party)
    await night.program.stop()
    await night.program.start()
    assert await party.press(name, "My hand")
    after = party.panel(name)
    assert after.id != before.id
    assert "(new)" in reading.description(after)
    assert reading.description(after) == reading.description(before)
    assert reading.controls(after) == reading.controls(before)
    assert await party.click(name, before, reading.button(before, "Keep all"))
    assert await eventually(lambda: "keep" in night.kinds(party))
    assert night.kinds(party).count("draw") == 1


async def test_sigterm_stops_it_within_five_seconds_though_a_request_hangs(own_night):
    night = own_night
    party = await night.dealt()
    hang = night.faults.plan(HANG, "send", when=lambda call: call.channel_id == party.channel_id)
    await night.up_to_the_dice(party)
    assert await eventually(lambda: not hang.left)
    async with asyncio.timeout(5):
        assert await night.program.stop(signal.SIGTERM) == 0
    await night.program.start()
    await night.settled(party)
    assert not night.audit.finish()


async def test_a_post_that_waits_behind_a_moved_table_outlives_a_kill(own_night):
    night = own_night
    party = await night.dealt()
    kinds = "callback", "token-edit", "edit", "send"
    night.faults.plan(400, *kinds, times=99, when=lambda call: "'Dice ·" in str(call.body))
    await night.up_to_the_dice(party)
    assert await party.slash(party.host, "table")
    moved = f'%"live_id":{party.table.id}%'
    assert await eventually(
        lambda: night.program.sql("SELECT 1 FROM boards WHERE record LIKE ?", moved)
    )
    await night.program.stop()
    night.faults.clear()
    await night.program.start()
    await night.settled(party)
    assert not night.audit.finish()
