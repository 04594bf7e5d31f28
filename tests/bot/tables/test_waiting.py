"""A waiting panel, while the turn passes between other players."""

import random

from bot.tables.messages.in_channel import STAYS_FOR
from bot.tables.turns import REMIND_AFTER
from tests.support import chatty, look
from tests.support.reading import buttons, text


def attached(message):
    return [file.id for file in message.attachments]


async def test_it_names_whoever_is_awaited_and_keeps_its_picture(world):
    await world.deal(4, {"betting": False})
    [before] = world.panels(world.leia)
    await world.press(world.han, "Stand")
    [after] = world.panels(world.leia)
    assert "Han" in before.content and "Lando" in after.content
    assert attached(after) == attached(before) != []

    page = (await world.press(world.leia, "More", after)).response
    assert not page.attachments
    await world.press(world.leia, "Back", page)
    assert len(attached(*world.panels(world.leia))) == 1


async def test_a_page_or_a_notice_on_it_stays_until_its_players_turn(world):
    await world.deal(5, {"betting": False})
    chewie, kay = world.people[3:5]
    await world.press(kay, "More", *world.panels(kay))
    await world.slash(chewie, "stand")
    for _ in range(2):
        await world.press(world.on_turn, "Stand")
    assert "Back" in buttons(world.ephemerals(kay)[-1])
    [noticed] = world.panels(chewie)
    assert "not your turn" in text(noticed) and "Leia" in noticed.content

    await world.press(world.leia, "Stand")
    assert "not your turn" not in text(*world.panels(chewie))
    await world.press(chewie, "Stand")
    assert look.is_on_turn(*world.panels(kay))


def under_the_table(world, person):
    """What they see from the table down, but for chat."""
    seen = world.channel.history(viewer=person)
    return [m.id for m in seen if m.id > world.table.id and m.author.bot]


async def test_it_follows_the_table_to_the_foot_unless_a_page_is_open(world):
    await world.deal(4, {"betting": False})
    chewie, first = world.people[3], world.table.id
    page = (await world.press(chewie, "More", *world.panels(chewie))).response
    await world.wait(STAYS_FOR)
    await world.chat(2)
    await world.press(world.han, "Stand", *world.panels(world.han))
    assert world.table.id > first
    for person in world.seated[:3]:
        assert under_the_table(world, person) == [m.id for m in world.panels(person)]
    assert [message.id for message in world.ephemerals(chewie)][-1] == page.id

    await world.press(chewie, "Back", page)
    assert under_the_table(world, chewie) == [m.id for m in world.panels(chewie)]


async def test_amid_chat_the_table_and_the_panels_go_below_a_roll(world, dice):
    dice += [1, 2]
    await world.deal(2, {"betting": False})
    await world.press(world.han, "Stand")
    await world.chat()
    await world.wait(STAYS_FOR)
    await world.press(world.lando, "Stand")
    assert world.public()[-1].id == world.table.id
    assert all(len(under_the_table(world, person)) == 1 for person in world.seated)


async def test_nothing_moves_under_a_player_who_is_choosing_until_their_ping(world):
    await world.deal(3, variant="coruscant-shift", rules={"betting": False})
    table, [panel] = world.table.id, world.panels(world.leia)
    await world.wait(STAYS_FOR)
    await world.chat(4)
    await world.move_on(world.han, *world.panels(world.han), random.Random(0))
    assert [world.table.id, *(m.id for m in world.panels(world.leia))] == [table, panel.id]

    await world.wait(REMIND_AFTER)
    [ping], [panel] = world.reminders, world.panels(world.leia)
    assert panel.id > ping.id and look.is_on_turn(panel)


async def test_the_ping_leaves_an_open_pop_up_its_panel(world):
    await world.deal(2)
    page = (await world.press(world.lando, "More", *world.panels(world.lando))).response
    form = await world.press(world.lando, "Other amount", page)
    await world.chat(2)
    await world.wait(REMIND_AFTER + 1)
    assert world.reminders and world.ephemerals(world.lando)[-1].id == page.id
    await world.type_in(world.lando, form, "7")
    assert look.last_move(world.table, "Lando") == "bet 7"


async def test_in_a_flood_of_chat_eight_seats_keep_the_limit_and_turns_come_first(
    world, monkeypatch
):
    monkeypatch.setattr("bot.transport.follow_ups.A_MINUTE", 30)
    monkeypatch.setattr("tests.support.world.WAITED_OUT", 0)
    await world.deal(8)
    sent = {world.now - 1: 0, world.now: chatty.follow_ups(world)}
    async for _ in chatty.play(world, moves=24, pace=4, lines=5):
        sent[world.now] = chatty.follow_ups(world)
        a_minute_ago = max(count for at, count in sent.items() if at <= world.now - 60 or not count)
        assert sent[world.now] - a_minute_ago <= 30
        [person] = chatty.asked(world)
        assert under_the_table(world, person)[-1:] == [m.id for m in world.panels(person)]
    assert chatty.follow_ups(world) > 30


async def test_with_few_follow_ups_left_the_answer_to_a_move_is_the_new_panel(world, monkeypatch):
    monkeypatch.setattr("bot.transport.follow_ups.A_MINUTE", 20)
    await world.deal(2, {"betting": False})
    await world.wait(STAYS_FOR)
    await world.chat(2)
    before = chatty.follow_ups(world)
    await world.press(world.han, "Stand", *world.panels(world.han))
    for person in world.seated:
        assert under_the_table(world, person) == [m.id for m in world.panels(person)]
    assert chatty.follow_ups(world) == before + 1  # for Lando's turn
