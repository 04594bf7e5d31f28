"""Discord answers 429, and the bot neither falls silent nor hammers it."""

import asyncio

import pytest

from tests.support import look, reading
from tests.support.loopback.faults import BANNED, BANNED_IN_JSON, SHUT, TOO_OLD
from tests.support.loopback.waiting import eventually

LONGER_THAN_A_REQUEST = 5  # The impatient program waits 4 s for one.


async def type_a_move(night, party):
    """Stand or check, with no look at the table. Its edit needs the bot's own token."""
    table = night.saved(party)
    [seat] = table.match.waiting_on
    key = "stand" if any(offer.key == "stand" for offer in table.match.offers(seat)) else "check"
    question = table.id, seat, table.seats[seat].prompt
    party.on_move(question, {"custom_id": "s1|move|{}|{}|{}|{}".format(*question, key)}, ())
    command, options = ("stand", {}) if key == "stand" else ("bet", {"amount": "check"})
    assert await party.slash(table.names[seat], command, **options)
    assert await eventually(lambda: night.saved(party).events > table.events)


async def dealt_with_no_token(night, **options):
    party = await night.dealt(**options)
    await night.settled(party)
    night.discord.backend.expire_tokens(party.channel_id)
    return party


@pytest.mark.asyncio(loop_scope="module")
@pytest.mark.parametrize("how", [SHUT, BANNED])
async def test_play_goes_on_after_a_429_that_outlasts_a_request(night, how):
    party = await dealt_with_no_token(night)
    night.faults.shut(LONGER_THAN_A_REQUEST, how)
    await type_a_move(night, party)
    assert await eventually(lambda: night.faults.struck[how])
    await asyncio.sleep(0.5)  # for those that had already left
    refused = night.faults.struck[how]
    await type_a_move(night, party)
    assert not night.audit.current(party)
    await night.settled(party)
    assert night.faults.struck[how] == refused
    await night.stand_or_check(party)
    await night.settled(party)
    assert not night.audit.finish([party])


@pytest.mark.asyncio(loop_scope="module")
async def test_a_throttled_edit_gives_way_to_a_new_message(night):
    party = await dealt_with_no_token(night, variant="kessel")
    old = party.table
    fault = night.faults.plan(TOO_OLD, "edit", times=99, when=lambda c: str(old.id) in c.path)
    await type_a_move(night, party)
    await night.settled(party)
    assert party.table.id != old.id
    assert fault.left == 98
    assert await eventually(lambda: sum(map(look.is_table, party.messages())) == 1)


@pytest.mark.slow
async def test_a_429_that_outlasts_a_turn_fails_health_and_costs_nobody_theirs(impatient_night):
    night, program = impatient_night, impatient_night.program
    party = await dealt_with_no_token(night, turn_seconds=15)
    assert await program.run("health") == 0
    shown = []
    night.discord.backend.watchers.append(
        lambda m: look.is_table(m) and shown.extend(map(reading.question, reading.moves(m)[:1]))
    )

    night.faults.shut(25)
    await type_a_move(night, party)
    await type_a_move(night, party)
    await asyncio.sleep(3)
    assert await program.run("health") == 1
    assert night.faults.shut_for and not shown

    await asyncio.sleep(night.faults.shut_for)
    await night.settled(party)
    await type_a_move(night, party)
    await night.settled(party)
    assert "timeout" not in night.kinds(party)
    for seat in range(2):
        prompts = [prompt for _, asked, prompt in shown if asked == seat]
        assert prompts and prompts == sorted(prompts)
    assert await program.run("health") == 0
    assert night.discord.gateway.logins == 1
    assert not night.audit.finish()


async def test_a_ban_in_json_stops_every_request_and_fails_health(impatient_night):
    night = impatient_night
    party = await dealt_with_no_token(night)
    night.faults.shut(600, BANNED_IN_JSON)
    await type_a_move(night, party)
    assert await eventually(lambda: night.faults.struck[BANNED_IN_JSON])
    await asyncio.sleep(3)  # for the pulse to go stale, and those that had already left
    refused = night.faults.struck[BANNED_IN_JSON]
    await type_a_move(night, party)
    assert await night.program.run("health") == 1
    assert night.faults.struck[BANNED_IN_JSON] == refused
