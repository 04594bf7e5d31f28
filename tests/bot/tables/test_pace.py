"""What is held back so that it can be read: droids' moves, showdowns and the standings."""

import random
from itertools import pairwise

import pytest

from tests.support import look, nights, reading

PACE = 6  # Shorter timers would ring in real time too.
TWO_HANDS, FOUR_HANDS = 8, 12


@pytest.fixture
async def paced(world, monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", str(PACE))
    monkeypatch.setattr("sabacc.chance.Chance.roll", lambda *_, faces=[1, 2] * 99: faces.pop())
    await world.restart()


async def to_the_showdown(world, players=2, hands=1):
    await world.deal(players, {"betting": False, "hands": hands})
    for _ in range(3 * players):
        await world.press(world.on_turn, "Stand")


def ends_in_a_showdown(messages):
    return [post.kind for post in look.posts(messages[-1])][-1:] == ["showdown"]


async def test_a_showdown_of_more_hands_stays_longer(world, paced):
    await to_the_showdown(world, players=4, hands=2)
    assert world.record.resumes_at == pytest.approx(world.now + FOUR_HANDS, abs=0.1)


@pytest.mark.parametrize("restart", [False, True])
async def test_the_standings_wait_for_the_last_showdown_to_be_read(world, paced, restart):
    await to_the_showdown(world)
    assert world.sql("SELECT * FROM results")
    if restart:
        await world.restart(clean=False)
    await world.wait(TWO_HANDS - 1)
    assert ends_in_a_showdown(world.public())
    assert not [m for m in world.ephemerals(world.han) if m.id > world.public()[-1].id]
    await world.wait(1.1)
    assert ends_in_a_showdown(world.public()[:-1])
    assert look.is_final(world.public()[-1])
    assert not world.sql("SELECT * FROM boards")


async def test_a_new_table_brings_the_standings_out_above_it(world, paced):
    await to_the_showdown(world)
    await world.slash(world.leia, "start")
    await world.wait(TWO_HANDS)
    *earlier, standings, lobby = world.public()
    assert ends_in_a_showdown(earlier) and look.is_final(standings) and look.is_lobby(lobby)


async def test_a_nights_next_table_does_not_push_the_showdown_away(world, paced):
    [thread] = await nights.seat(world, world.people[:3])
    chance = random.Random(0)
    while (table := world.tables()[0]).live:
        if table.resumes_at:
            await world.wait(FOUR_HANDS)
        else:
            await world.play_turn(chance, thread, avoid=("fold", "bet"))
    await world.wait(TWO_HANDS)
    assert ends_in_a_showdown(world.public(thread))
    await world.wait(FOUR_HANDS)
    await nights.next_break(world)
    *earlier, standings, greeting, next_table = world.public(thread)
    assert ends_in_a_showdown(earlier) and look.is_final(standings)
    assert look.button(greeting, "All standings") and look.is_lobby(next_table)


async def test_alone_the_last_showdown_stays_as_a_message_of_its_own(world, paced):
    user = world.han.user
    await user.slash("sabacc start", droids=1)
    await world.press(user, "Deal", *world.dms(world.han))
    while world.game.result is None:
        [message] = world.dms(world.han)
        for label in [b for b in ("Next", "Check", "Call", "Stand") if look.button(message, b)][:1]:
            await world.press(user, label, message)
        if not world.tables()[0].seats[0].asked and world.game.result is None:
            await world.wait(PACE)
    await world.restart(clean=False)
    [showdown] = world.dms(world.han)
    assert look.showdown_words(2) in reading.text(showdown) and not showdown.components
    await world.wait(TWO_HANDS)
    kept, standings = world.dms(world.han)
    assert reading.text(kept) == reading.text(showdown)
    assert look.is_final(standings) and look.SHOWDOWN not in reading.text(standings)


async def test_while_droids_move_the_table_changes_every_few_seconds(world, paced, monkeypatch):
    monkeypatch.setattr("bot.tables.messages.table.PICTURES_APART", 2 * PACE + 1)
    await world.deal(1, {"betting": False}, droids=5)
    await world.press(world.han, "Stand")
    assert world.current
    changed, shown = [world.now], reading.contents(world.table)
    while not world.record.seats[0].asked:
        await world.wait(1)
        if shown != (shown := reading.contents(world.table)):
            changed.append(world.now)
    assert world.current
    # The last is for Han's turn, which waits for nothing.
    assert [later - earlier for earlier, later in pairwise(changed)] == [13, 13, 4]


async def test_a_bystanders_play_does_not_push_a_showdown_away(world, paced):
    await to_the_showdown(world, hands=2)
    await world.from_menu(world.leia, "Play")
    assert ends_in_a_showdown(world.public())


async def test_a_crash_with_several_messages_unsaved_repeats_none(world, paced):
    await world.deal(2, {"betting": False, "hands": 1})
    for _ in range(5):
        await world.press(world.on_turn, "Stand")
    world.fail_writes(after=1)
    await world.press(world.on_turn, "Stand")
    await world.wait(TWO_HANDS + 1)
    shown = [message.id for message in world.public()]
    assert look.is_final(world.public()[-1])
    await world.restart(100, clean=False, meanwhile=world.mend)
    await world.wait(30)
    assert [message.id for message in world.public()] == shown
