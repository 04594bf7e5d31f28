"""Discord's lesser-known limits and refusals."""

import random

import discord
import pytest

from bot.transport import budget, errors
from bot.transport.channel import Channel
from tests.bot.features.check.test_check import check, marked
from tests.bot.transport.test_outages import MINUTE
from tests.support import look, nights
from tests.support.reading import buttons, text
from tests.support.world import private


def follow_ups(world):
    return sum(r.method == "POST" and r.path.startswith("/webhooks") for r in world.requests)


async def test_pressing_deal_in_a_private_thread_stops_nobody_elses_table(world):
    main, world.channel = world.channel, world.thread(private=True)
    await world.lobby(2)
    world.fail("*", f"/channels/{world.channel.id}*", 403, 50001, times=None)
    for _ in range(20):
        assert "Mention me here" in private(await world.press(world.han, "Deal"))
    assert sum(r.path == f"/channels/{world.channel.id}" for r in world.requests) == 3
    world.mend()
    await world.reopen_thread()
    await world.press(world.han, "Deal")
    assert world.on_turn is world.lando
    world.channel = main
    await world.deal(2)
    await world.fold()
    assert world.posts


@pytest.mark.parametrize("servers", [1, 20])
async def test_servers_that_are_refused_in_ever_new_channels_stop_only_themselves(servers):
    spending = budget.Budget(lambda: 0)
    spending.limiter.max_rate = 10**6
    for number in range(5000):
        where = 1 + number % servers, random.Random(number).choice([None, number])
        try:
            await spending.turn(*where, urgent=True)
        except errors.HeldBack:
            continue
        spending.note_refusal(*where)
    assert not spending.shut
    await spending.turn(-1, -1, urgent=True)


async def test_a_busy_table_keeps_within_thirty_follow_ups_a_minute_and_plays_on(
    world, monkeypatch
):
    monkeypatch.setattr("bot.transport.follow_ups.A_MINUTE", 30)
    await world.deal(8)
    chance = random.Random(0)
    for _ in range(60):
        await world.chat()
        await world.move_on(world.on_turn, world.panels(world.on_turn)[-1], chance)
    assert 20 < follow_ups(world) <= 30
    assert [len(world.panels(person)) for person in world.seated] == [1] * 8


async def test_forty_who_sit_down_in_a_minute_keep_within_thirty_follow_ups(world, monkeypatch):
    monkeypatch.setattr("bot.transport.follow_ups.A_MINUTE", 30)
    await nights.plan(world)
    for number in range(40):
        guest = world.person(f"Guest {number}")
        assert "You are in" in private(await world.press(guest, "Sit down", nights.live(world)))
    assert follow_ups(world) <= 30
    await nights.next_break(world)
    assert "7 tables" in text(nights.live(world))
    assert sum(len(table.seats) for table in world.tables() if table.live) == 40


async def test_a_panel_whose_follow_up_is_refused_is_edited_where_it_is(world):
    await world.deal(2)
    await world.chat()
    world.fail("POST", "/webhooks/*", 429, times=None)
    await world.press(world.lando, "Check", world.panels(world.lando)[-1])
    assert "Check" in buttons(world.panels(world.han)[-1])


async def test_first_dms_are_paced(world, monkeypatch):
    monkeypatch.setattr("bot.features.settings.messages.inboxes.OPENED_AT_ONCE", 2)
    monkeypatch.setattr("bot.features.settings.messages.inboxes.OPENED_A_SECOND", 1 / 10)
    await world.deal(5)
    counts = []
    for _ in range(4):
        counts.append(sum(bool(world.dms(person)) for person in world.seated))
        await world.wait(10)
    assert counts == [2, 3, 4, 5]


async def test_in_quarantine_it_opens_no_dm_tells_the_operator_once_and_plays_on(world, caplog):
    world.fail("POST", "/users/@me/channels", 403, 20026, times=None)
    await world.deal(3, variant="coruscant-shift")
    opened = sum(r.path == "/users/@me/channels" for r in world.requests)
    await world.play_out()
    await world.wait(10 * MINUTE)
    assert sum(r.path == "/users/@me/channels" for r in world.requests) == opened
    assert caplog.text.count("quarantined") == 1
    assert look.is_final(world.table)


async def test_a_voice_channels_chat_needs_connect(world):
    world.channel = world.guild.create_voice_channel("lounge")
    await world.overwrite(connect=False)
    assert "Connect" in private(await world.slash(world.han, "start"))


async def test_the_check_in_an_announcement_channel_gives_the_true_cause_in_plain_words(world):
    world.env.backend.get_channel(world.channel.id).type = discord.ChannelType.news.value
    await world.overwrite(attach_files=False)
    report = await check(world)
    assert "ordinary text channel" in marked(report, "⏭️")["Open a thread and post in it"]
    assert not [word for word in ("HTTP", "token", "interaction", "follow-up") if word in report]


async def test_thinking_is_filled_by_an_edit(world, monkeypatch):
    monkeypatch.setattr("bot.transport.reply.DEFER_AFTER", 0)
    await world.slash(world.han, "stats")
    [answer] = world.ephemerals(world.han)
    assert "No finished match" in text(answer)
    assert not follow_ups(world)
    assert any(request.path.endswith("@original") for request in world.requests)


async def test_a_form_has_a_fresh_id_each_time_it_opens(world):
    page = (await world.slash(world.han, "character")).response
    forms = [await world.press(world.han, "Make a character", page) for _ in range(2)]
    assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]


@pytest.mark.parametrize("killed", [False, True])
async def test_a_post_whose_answer_was_lost_is_not_sent_again_long_after(world, killed):
    await world.deal(2)
    await world.slash(world.lando, "bet", amount="5")
    await world.chat()
    world.lose_answer()
    await world.press(world.han, "Fold", world.panels(world.han)[-1])
    await world.wait(10 * MINUTE)
    await world.restart(clean=False, meanwhile=world.mend) if killed else world.mend()
    await world.wait(2 * MINUTE)
    assert [post.kind for post in world.posts] == ["walkover"]
    assert world.current


async def test_a_post_is_not_repeated_though_play_goes_on_between_two_kills(
    world, monkeypatch, dice
):
    send, faults = Channel.send, world.env.backend.faults
    world.fail("*", "/channels/*", 503, times=None)
    outage = faults.pop()

    async def unconfirmed(channel, *arguments):
        await send(channel, *arguments)
        faults.append(outage)
        raise ConnectionResetError

    await world.deal(2, turn_seconds=300)
    dice += [1, 2]
    with monkeypatch.context() as patch:
        patch.setattr(Channel, "send", unconfirmed)
        for move in ("check", "check", "stand", "stand"):
            await world.slash(world.on_turn, "play", move=move)
    await world.restart(clean=False)
    await world.wait(2 * MINUTE)
    version = world.record.version
    await world.slash(world.on_turn, "bet", amount="5")
    assert world.record.version > version
    await world.restart(2 * MINUTE, clean=False, meanwhile=world.mend)
    await world.wait(5)
    assert [post.kind for post in world.posts] == ["roll"]
    assert world.current


async def test_a_table_that_a_kill_left_unsaved_is_put_right_at_its_next_click(world):
    await world.deal(2)
    world.fail_writes(after=0)
    await world.slash(world.han, "table")
    await world.restart(clean=False, meanwhile=world.mend)
    await world.wait(1)
    await world.press(world.lando, "Check")
    assert len(list(filter(look.is_table, world.public()))) == 1
    assert world.current


@pytest.mark.parametrize("killed", [False, True])
async def test_an_answer_to_the_table_command_whose_id_is_lost_leaves_no_copy(world, killed):
    await world.deal(2)
    for _ in range(110):  # more than one page of history
        world.env.backend.create_message(world.channel.id, world.han.id, "Still there?")
    if killed:
        world.die_at_next_buttons()
        world.fail("DELETE", "/channels/*", 503, times=None)
    else:
        world.lose_answer(then_fail=False)
    await world.slash(world.han, "table")
    if killed:
        await world.restart(clean=False, meanwhile=world.mend)
    await world.wait(5)
    [table] = filter(look.is_table, world.public())
    assert table.id == world.public()[-1].id and world.current


async def test_a_panel_whose_answer_was_lost_is_put_right_at_its_next_click(world):
    await world.deal(2)
    await world.chat()
    world.lose_answer(then_fail=False)
    await world.press(world.lando, "Check", world.panels(world.lando)[-1])
    _, unknown = world.panels(world.han)
    await world.press(world.han, "Check", unknown)
    assert len(world.panels(world.han)) == 1


@pytest.mark.parametrize("command", ["start", "night"])
async def test_a_kill_just_after_a_commands_answer_leaves_one_message(world, command):
    world.fail_writes(after=1)
    await world.slash(world.han, command, **({"when": "in 1 hour"} if command == "night" else {}))
    await world.restart(clean=False, meanwhile=world.mend)
    await world.wait(5)
    assert len(list(filter(buttons, world.public()))) == 1


async def test_a_nights_old_message_is_deleted_though_a_kill_came_first(world):
    await nights.plan(world)
    world.fail("DELETE", "/channels/*", 503, times=None)
    await world.slash(world.han, "table")
    await world.restart(clean=False, meanwhile=world.mend)
    await world.wait(5)
    assert len(list(filter(buttons, world.public()))) == 1


async def test_one_users_dms_use_up_nobody_elses_share():
    spending = budget.Budget(lambda: 0)
    for _ in range(200):
        spending.note_refusal(None, 1)
    with pytest.raises(errors.HeldBack):
        await spending.turn(None, 1, urgent=True)
    await spending.turn(None, 2, urgent=True)


async def test_a_kill_as_a_nights_message_moves_under_its_notice_leaves_one(world):
    await nights.plan(world, "in 1 hour")
    await nights.press(world, [world.han], "Going")
    await world.wait(44 * MINUTE)
    world.die_at_next_buttons()
    await world.wait(MINUTE + 1)
    await world.restart(clean=False, meanwhile=world.mend)
    await world.wait(5)
    assert len(list(filter(buttons, world.public()))) == 1


async def test_a_last_post_survives_a_kill_after_the_standings_and_a_quick_new_table(world):
    await world.deal(2)
    await world.fold()
    table = world.table.id
    world.die_at_next_buttons()
    await world.slash(world.lando, "leave")
    assert table in [message.id for message in world.public() if look.is_post(message)]
    posts = world.posts

    def mend_all_but_sending():
        world.mend()
        world.fail("POST", "/channels/*", 503, times=None)

    await world.restart(clean=False, meanwhile=mend_all_but_sending)
    await world.press(world.han, "Play again")
    world.mend()
    await world.wait(MINUTE)
    assert world.posts == posts
    assert sum(map(look.is_ending, world.public())) == 1


async def test_a_table_sent_after_a_showdown_is_found_long_after_a_kill(world):
    await world.deal(2)
    world.die_at_next_buttons()
    await world.fold()
    await world.restart(10 * MINUTE, clean=False, meanwhile=world.mend)
    await world.wait(5)
    assert len(list(filter(look.is_table, world.public()))) == 1
    assert [post.kind for post in world.posts] == ["walkover"]


async def test_the_nonce_of_a_table_that_a_click_has_found_is_not_used_again(world):
    """Discord would answer with that table, and the post would be lost when it moved."""

    def nonces():
        return [r.json["nonce"] for r in world.requests if r.path == sends and r.method == "POST"]

    def mend_all_but_sending():
        world.mend()
        world.fail("POST", sends, 503, times=None)

    await world.deal(2)
    sends = f"/channels/{world.channel.id}/messages"
    world.fail_writes(after=1)  # The move is saved, but neither its post nor the next table.
    await world.fold()
    used = nonces()[-1]
    await world.restart(clean=False, meanwhile=mend_all_but_sending)
    await world.hand(world.han)
    world.mend()
    tried = len(nonces())
    await world.wait(35)
    assert nonces()[tried:]
    assert used not in nonces()[tried:]
    assert [post.kind for post in world.posts] == ["walkover"]
