"""Playing droids alone, in a DM."""

import random

import pytest

import sabacc
from bot.common.refusal import Stale
from tests.support import look, reading, saved
from tests.support.reading import buttons, text
from tests.support.world import private

DAY = 24 * 60 * 60


def only_dm(world, person=None):
    [message] = world.dms(person or world.han)
    return message


def stored(world):
    return saved.tables(world.sql, "guild_id = 0")[-1]


async def press(world, label, person=None):
    person = person or world.han
    return await world.press(person.user, label, world.dms(person)[-1])


async def deal(world, person=None, **options):
    await (person or world.han).user.slash("sabacc start", **options)
    await press(world, "Deal", person)


async def play_on(world, chance, until=lambda message: False):
    """From the one message, which always has the player's own cards and nobody else's."""
    for _ in range(400):
        if look.is_ending(world.dms(world.han)[-1]) or until(message := only_dm(world)):
            return
        if "next-hand" in reading.actions(message):
            await press(world, "Next")
            continue
        hand = stored(world).match.view(0).hand
        assert look.cards(message) == [card.label for card in (hand.cards if hand else ())]
        await world.move_on(world.han.user, message, chance)
    raise AssertionError("the match did not end")


def between_hands(message):
    return "next-hand" in reading.actions(message)


async def test_a_match_is_played_from_one_message_across_restarts(world):
    chance = random.Random(1)
    await deal(world, droids=2)
    assert [seat.droid for seat in stored(world).seats] == [None, "normal", "normal"]
    before = reading.contents(only_dm(world))
    assert look.is_on_turn(only_dm(world))
    await world.restart(3 * DAY, clean=False)
    assert reading.contents(only_dm(world)) == before

    await play_on(world, chance, between_hands)
    showdown = text(only_dm(world))
    assert "Hand 1" in showdown
    await world.restart(DAY, clean=False)
    await world.han.user.slash("sabacc hand")
    assert text(only_dm(world)) == showdown

    await play_on(world, chance)
    _, standings = world.dms(world.han)
    assert look.is_final(standings)
    assert len(look.places(standings)) == 3
    assert "timeout" not in [event.kind for event in saved.events(world.sql, stored(world))]
    for name in ("results", "players", "months"):
        assert not world.sql(f"SELECT * FROM {name}")
    assert not world.public()
    assert "deals hand 1" in private(await press(world, "History"))
    await press(world, "Play again")
    assert look.is_lobby(world.dms(world.han)[-1])


@pytest.mark.parametrize("variant", [key for key in sabacc.VARIANTS if key != "spike"])
async def test_every_game_can_be_played_alone(world, variant):
    await deal(world, variant=variant, droids=1)
    await play_on(world, random.Random(2), between_hands)
    kinds = {event.kind for event in saved.events(world.sql, stored(world))}
    assert kinds & {"showdown", "walkover"}
    shown = text(world.dms(world.han)[0])  # If that hand ended the match, the standings follow.
    assert "🏆" in shown or "No showdown" in shown


async def test_a_doubled_click_neither_moves_twice_nor_skips_a_showdown(world):
    await deal(world)
    dm, move = world.han.user.dm_channel, reading.moves(only_dm(world))[0]["custom_id"]
    await world.press_id(world.han.user, move, only_dm(world), channel=dm)
    events = stored(world).events
    await world.press_id(world.han.user, move, only_dm(world), channel=dm)
    assert stored(world).events == events
    assert "out of date" in text(only_dm(world))

    await play_on(world, random.Random(3), between_hands)
    first = look.button_id(only_dm(world), "Next")
    await press(world, "Next")
    await play_on(world, random.Random(3), between_hands)
    await world.press_id(world.han.user, first, only_dm(world), channel=dm)
    assert between_hands(only_dm(world))


async def test_droids_move_at_their_pace_in_the_same_message(world, monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "10")
    await world.restart()
    await deal(world)
    assert not reading.moves(only_dm(world))
    assert len(look.cards(only_dm(world))) == 2
    for _ in range(2):
        await world.wait(10)
    assert look.is_on_turn(only_dm(world))
    assert "<t:" not in text(only_dm(world))


async def test_a_match_under_way_is_not_lost_to_a_new_one(world):
    await world.han.user.slash("sabacc start")
    await deal(world, variant="kessel")  # A lobby does give way.
    table_id = stored(world).id
    assert "under way" in private(await world.han.user.slash("sabacc start"))
    for label in ("More", "End match", "Play on"):
        await press(world, label)
    assert (stored(world).id, stored(world).phase) == (table_id, "playing")
    for label in ("More", "End match", "End it"):
        await press(world, label)
    assert not stored(world).live
    await deal(world)
    assert stored(world).rules.variant == "spike"


async def test_a_deleted_message_comes_back_and_a_typed_move_is_played(world):
    await deal(world)
    world.env.backend.delete_message(world.han.user.dm_channel.id, only_dm(world).id)
    await world.han.user.slash("sabacc table")
    assert look.is_on_turn(only_dm(world))
    label = "call" if look.button(only_dm(world), "Call") else "check"
    await world.han.user.slash("sabacc bet", amount=label)
    assert "stand" in reading.offered(only_dm(world))
    assert label in [e.kind for e in saved.events(world.sql, stored(world)) if e.seat == 0]


async def test_an_answer_whose_id_is_lost_leaves_no_copy(world):
    await deal(world)
    old = only_dm(world)
    world.lose_answer(then_fail=False)
    await world.han.user.slash("sabacc hand")
    await world.wait(5)
    assert only_dm(world).id != old.id and look.is_on_turn(only_dm(world))


async def test_nobody_else_can_use_its_buttons(world):
    await deal(world)
    await deal(world, world.lando)
    before = world.saved()
    for custom_id in buttons(only_dm(world)).values():
        theirs, dm = only_dm(world, world.lando), world.lando.user.dm_channel
        answer = await world.press_id(world.lando.user, custom_id, theirs, channel=dm)
        assert private(answer) == str(Stale())
    assert world.saved() == before


async def test_a_deserted_match_closes_quietly_and_is_deleted_in_time(world, monkeypatch):
    monkeypatch.setattr("bot.chat.housekeeping.CLEAR_UP_EVERY", 10 * DAY)
    await deal(world)
    message_id = only_dm(world).id
    await world.wait(29 * DAY)
    await world.restart()
    assert stored(world).live
    await world.wait(DAY + 1)
    assert look.closed_for(only_dm(world)) == "idle"
    assert only_dm(world).id == message_id
    await world.restart(89 * DAY)
    await world.wait(11 * 60)
    assert world.saved()
    await world.wait(10 * DAY)
    assert not world.saved()


async def test_forgetting_deletes_private_tables_whole(world):
    await deal(world)
    await world.han.user.slash("sabacc leave")
    await deal(world)
    await deal(world, world.lando)
    await world.forget(world.han)
    await world.wait(60)
    for _ in range(2):
        assert str(world.han.id) not in world.dump()
        assert str(world.han.user.dm_channel.id) not in world.dump()
        assert [table.host_id for table in saved.tables(world.sql)] == [world.lando.id]
        await world.restart()
    assert not reading.moves(world.dms(world.han)[-1])


async def test_the_longest_idle_gives_way_when_there_are_too_many(world, monkeypatch):
    monkeypatch.setattr("bot.features.solo.policy.MOST_TABLES", 2)
    for person in (world.han, world.lando):
        await deal(world, person)
        await world.wait(60)
    await world.move_on(world.han.user, only_dm(world), random.Random(0))
    await deal(world, world.leia)
    live = [table.host_id for table in saved.tables(world.sql, "live")]
    assert live == [world.han.id, world.leia.id]


async def test_a_standing_order_can_be_taken_back_while_the_droids_move(world, monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "10")
    await world.restart()
    await deal(world, variant="kessel", droids=1)
    await world.wait(30)
    for label in ("More", "Stand all round"):
        await press(world, label)
    assert look.orders(only_dm(world)) == ["Stand all round"]
    await press(world, "Stand all round")
    await world.wait(30)
    assert look.is_on_turn(only_dm(world))
    assert "Turn 2 of 3" in text(only_dm(world))


async def test_a_broke_player_rebuys_at_an_open_table(world):
    han = world.han.user
    await han.slash("sabacc start")
    for name, value in ("open_table", "on"), ("credits", "2"):
        setting = f"s1|set|{stored(world).id}|{name}"
        await world.press_id(han, setting, only_dm(world), [value], han.dm_channel)
    await press(world, "Deal")
    await play_on(world, random.Random(0), lambda message: look.button(message, "Rebuy"))
    await press(world, "Rebuy")
    assert stored(world).phase == "playing"
    assert stored(world).match.state.players[0].bought == 4


async def test_a_lobby_with_no_droid_deals_with_two(world):
    await world.han.user.slash("sabacc start", droids=1)
    page = (await press(world, "Droids")).response
    menu = reading.menus(page)["Remove a droid"]
    await world.pick(world.han.user, page, "Remove a droid", menu["options"][0]["value"])
    await press(world, "Deal with droids")
    assert stored(world).phase == "playing"
    assert len(stored(world).droid_seats) == 2
