"""No user, table or server can take what the others need."""

import asyncio
from collections import Counter
from contextlib import suppress

import pytest

from bot.tables.registry import MOST_HOSTED
from bot.transport import budget
from bot.transport.budget import Budget
from bot.transport.errors import HeldBack
from tests.support import look
from tests.support.world import private


@pytest.mark.parametrize("variant", ["spike", "kessel", "coruscant-shift", "traditional"])
async def test_a_match_with_only_droids_left_is_settled_at_once(world, variant):
    short = {"chips": 2} if variant == "kessel" else {"credits": 4, "hands": 100}
    short |= {"bomb_percent": 0, "sabacc_ante": 0} if variant == "traditional" else {}
    for _ in range(10):
        await world.deal(1, short, variant=variant, droids=4)
        await world.play_out()
        kinds = world.kinds()
        if world.game.result.places[0] > 1 and sum(s.in_match for s in world.game.view().seats) > 1:
            break
    else:
        pytest.fail("The droids never outlasted the player.")
    assert look.is_final(world.table)
    last = max(at for at, kind in enumerate(kinds) if kind in ("showdown", "walkover"))
    assert not {"check", "bet", "call", "draw", "stand"} & set(kinds[last:])
    assert not world.game.view().seats[0].in_match
    if variant != "kessel":
        assert sum(look.credits(world.table).values()) == 20


async def test_one_user_can_host_only_so_many_tables_and_others_still_can(world):
    threads = [world.thread() for _ in range(MOST_HOSTED + 1)]
    for thread in threads[:-1]:
        await world.slash(world.han, "start", thread, turn_seconds=86400)
    refusal = private(await world.slash(world.han, "start", threads[-1]))
    assert f"{MOST_HOSTED} tables" in refusal and threads[0].mention in refusal
    await world.slash(world.lando, "start")
    assert look.host(world.table) == "Lando"
    await world.slash(world.han, "host end", threads[0])
    await world.slash(world.han, "start", threads[-1])
    assert look.host(world.table_in(threads[-1])) == "Han"


async def test_one_user_can_host_only_so_many_tournaments(world):
    for number in range(MOST_HOSTED):
        await world.slash(world.han, "tournament", world.guild.create_text_channel(f"t{number}"))
    assert f"{MOST_HOSTED} tournaments" in private(await world.slash(world.han, "tournament"))


async def test_commands_are_throttled_as_buttons_are(world, monkeypatch):
    monkeypatch.setattr("bot.chat.throttle.CLICKS_A_SECOND", 0.001)
    monkeypatch.setattr("bot.chat.throttle.BURST", 5)
    answers = [private(await world.slash(world.leia, "stats")) for _ in range(7)]
    assert "Easy on the commands" in answers[-1]
    assert "Easy on" not in answers[0] + private(await world.slash(world.han, "stats"))


# The budget.


async def order_of_turns(*requests):
    """Each request is a server, and whether it is urgent."""
    spending, called = Budget(lambda: 0), []

    async def ask(server, urgent):
        await spending.turn(server, None, urgent=urgent)
        called.append((server, urgent))

    await asyncio.gather(*(ask(*request) for request in requests))
    return called


@pytest.fixture
def brisk(monkeypatch):
    monkeypatch.setattr(budget, "BURST", 1)
    monkeypatch.setattr(budget, "A_SECOND", 500)


async def test_a_server_with_one_request_does_not_wait_for_anothers_hundred(brisk):
    called = await order_of_turns(*[("greedy", True)] * 100, ("small", True))
    assert called.index(("small", True)) < 50
    assert called[-50:] == [("greedy", True)] * 50


async def test_a_waiting_player_goes_before_a_dm_which_is_not_starved_either(brisk):
    called = await order_of_turns(*[(1, False)] * 60, *[(1, True)] * 60)
    first = Counter(urgent for _, urgent in called[:60])
    assert first[True] > first[False] >= 10


async def refusals_in_ten_minutes(servers, channels):
    """Every channel is refused, and asks again as fast as it may."""
    now, refused = 0, 0
    spending = Budget(lambda: now)
    for now in range(0, budget.WINDOW, 30):  # noqa: B007
        for channel in range(channels):
            with suppress(HeldBack):
                await spending.turn(channel % servers, channel, urgent=True)
                spending.note_refusal(channel % servers, channel)
                refused += 1
    return spending, refused


@pytest.mark.parametrize(("servers", "channels"), [(1, 100), (10, 300), (2000, 2000)])
async def test_refusals_stay_below_a_tenth_of_the_ban(monkeypatch, servers, channels):
    monkeypatch.setattr(budget, "BURST", 10**6)
    spending, refused = await refusals_in_ten_minutes(servers, channels)
    assert channels // 3 < refused < 1000
    assert spending.shut == (channels > 1000)
    if not spending.shut:  # Other servers are still served, and so is a channel that works.
        await spending.turn(-1, -1, urgent=True)
        spending.note_success(-2)
        await spending.turn(0, -2, urgent=True)


async def test_no_click_waits_for_its_answer_behind_the_budget(world, monkeypatch):
    await world.deal(2, {"betting": False})
    waiting, turn = [], Budget.turn

    async def watched(self, guild_id, channel_id, *, urgent):
        if channel_id == world.channel.id:
            waiting.append(len(world.unanswered()))
        await turn(self, guild_id, channel_id, urgent=urgent)

    monkeypatch.setattr(Budget, "turn", watched)
    while not world.posts:
        await world.press(world.on_turn, "Stand")
    assert set(waiting) == {0}
