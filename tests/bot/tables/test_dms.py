"""A hand is one DM for a match, and a slow table tells a player once."""

import json
from dataclasses import replace

import pytest

from bot.features.settings.users import Users
from bot.tables.messages.hand_dm import EDITS_APART, UNHURRIED
from bot.tables.turns import REMIND_AFTER
from sabacc.sentences import ENGLISH
from tests.support import look
from tests.support.reading import buttons, text

HOUR, DAY = 60 * 60, 24 * 60 * 60


def held(world, person):
    return [card.label for card in world.game.view(world.seated.index(person)).hand.cards]


def in_dm(world, person):
    return f"/channels/{person.user.dm_channel.id}/"


def dm_requests(world, person):
    return [r.method for r in world.requests if r.path.startswith(in_dm(world, person))]


def pinged(world):
    return [user.name for message in world.public() for user in message.mentions]


async def draw(world, person):
    panel = (await world.slash(person, "draw")).response
    await world.press(person, "Keep all", panel)


async def test_one_dm_follows_the_hand_from_the_deal_to_the_end(world):
    await world.deal(3, {"hands": 2})
    sent, folder = [m.id for person in world.seated for m in world.dms(person)], world.on_turn
    await world.fold()
    await world.wait(EDITS_APART)
    assert "no cards" in text(*world.dms(folder))

    await world.restart(2 * HOUR, clean=False)
    await world.fold()
    await world.wait(EDITS_APART)
    for person in world.seated:
        assert look.cards(*world.dms(person)) == held(world, person)
        assert look.hand_words(2, 2) in text(*world.dms(person))

    await world.fold()
    world.fail("PATCH", f"{in_dm(world, world.han)}*", 503, times=None)
    await world.fold()
    assert world.over
    await world.restart(meanwhile=world.mend)
    for person in world.seated:
        [dm] = world.dms(person)
        assert dm.id in sent
        assert "is over" in text(dm) and not look.CARD.search(text(dm))
        assert not buttons(dm) and not dm.attachments
    assert not world.sql("SELECT * FROM boards")


async def test_quick_changes_to_a_hand_share_one_edit(world):
    await world.deal(2, {"betting": False})
    await draw(world, world.han)
    await world.press(world.lando, "Stand")
    await draw(world, world.han)
    await world.wait(EDITS_APART)
    assert look.cards(*world.dms(world.han)) == held(world, world.han)
    assert dm_requests(world, world.han) == ["POST", "PATCH"]


@pytest.mark.parametrize("until", ["a minute", "a ping", "a click elsewhere"])
async def test_the_dm_of_one_who_plays_from_their_panel_waits(world, until):
    await world.deal(3, {"betting": False}, turn_seconds=300)
    for label in ("Draw", "Keep all"):
        await world.press(world.han, label, world.panels(world.han)[-1])
    await world.wait(EDITS_APART + 1)
    assert dm_requests(world, world.han) == ["POST"]
    if until == "a minute":
        await world.wait(UNHURRIED - EDITS_APART)
    elif until == "a ping":
        while world.on_turn is not world.han:
            await world.press(world.on_turn, "Stand")
        await world.wait(REMIND_AFTER + 1)
    else:
        await world.hand(world.han)
    assert look.cards(*world.dms(world.han)) == held(world, world.han)


@pytest.mark.parametrize("deleted", [False, True])
async def test_a_dm_is_sent_again_if_it_is_gone_but_not_if_its_edit_is_throttled(world, deleted):
    await world.deal(2, {"betting": False})
    [first] = world.dms(world.han)
    if deleted:
        world.env.backend.delete_message(world.han.user.dm_channel.id, first.id)
    else:
        world.fail("PATCH", f"{in_dm(world, world.han)}*", 429, 30046)
    await draw(world, world.han)
    for _ in range(2):
        await world.wait(EDITS_APART)
    [dm] = world.dms(world.han)
    assert (dm.id != first.id, look.cards(dm)) == (deleted, held(world, world.han))


async def test_a_dm_that_is_turned_off_does_not_stay_with_an_old_hand(world):
    await world.deal(2, {"betting": False})
    await world.slash(world.han, "dms", enabled=False)
    await draw(world, world.han)
    await world.wait(EDITS_APART)
    assert not world.dms(world.han)


async def test_a_dm_that_a_release_sent_is_left_alone_until_the_hand_changes(world):
    await world.deal(2, {"betting": False})

    def as_released():
        [(saved,)] = world.sql("SELECT record FROM boards")
        record = json.loads(saved) | {"format": 2}
        del record["standings_at"]
        for seat, sent in record["dms"].items():
            hand = world.game.view(int(seat)).hand
            assert ENGLISH.word(hand.worth) not in saved
            sent["shows"] = " ".join([*(c.code for c in hand.cards), ENGLISH.word(hand.worth)])
            del sent["missed"]
        world.sql("UPDATE boards SET record = ?", json.dumps(record))

    await world.restart(meanwhile=as_released)
    assert dm_requests(world, world.han) == ["POST"]
    await draw(world, world.han)
    assert look.cards(*world.dms(world.han)) == held(world, world.han)
    assert dm_requests(world, world.han) == ["POST", "PATCH"]


async def test_a_slow_table_notifies_by_dm_alone(world):
    await world.deal(2, turn_seconds=DAY)
    [told] = world.dms(world.lando)
    await world.wait(60)
    await world.restart(DAY, clean=False)
    await world.wait(DAY - 2 * HOUR)
    assert [message.id for message in world.dms(world.lando)] == [told.id]
    await world.wait(HOUR + 60)
    assert look.is_late_warning(*world.dms(world.lando))
    await world.slash(world.han, "host pause")
    await world.wait(6 * DAY + 60)
    assert "Extend a week" in buttons(*world.dms(world.lando))
    posted = [r for r in world.requests if r.path == f"/channels/{world.channel.id}/messages"]
    assert not [r for r in posted if f"<@{world.lando.id}>" in str(r.json)]


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (500, 0)])
async def test_the_channel_pings_only_the_player_whom_a_dm_does_not_reach(world, status, code):
    await world.lobby(2, turn_seconds=DAY)
    world.fail("POST", f"{in_dm(world, world.lando)}messages", status, code, times=None)
    await world.press(world.han, "Deal")
    await world.wait(5)
    assert pinged(world) == ["Lando"]
    [ping] = world.reminders
    await world.restart(clean=False)
    assert [message.id for message in world.reminders] == [ping.id]


async def test_a_pause_that_is_running_out_pings_only_those_without_dms(world):
    await world.slash(world.lando, "dms", enabled=False)
    await world.deal(2, turn_seconds=DAY)
    await world.slash(world.han, "host pause")
    assert not pinged(world)
    await world.wait(6 * DAY + 60)
    assert pinged(world) == ["Lando"]


@pytest.mark.parametrize("turn_seconds", [90, DAY])
async def test_a_player_who_chose_the_text_view_has_it_wherever_they_play(world, turn_seconds):
    with world.env._bot_scope():
        users = world.env.bot.services[Users]
        await users.change(world.lando.id, lambda user: replace(user, pictures=False))
    await world.deal(2, turn_seconds=turn_seconds)
    for person in world.seated:
        pictured = person is world.han
        shown = [*world.panels(person), *world.dms(person), await world.hand(person)]
        shown.append((await person.user.slash("sabacc hand")).response)
        await person.user.slash("sabacc start")
        await world.press(person.user, "Deal", world.dms(person)[-1])
        shown.append(world.dms(person)[-1])
        assert [bool(message.attachments) for message in shown] == [pictured] * 5
    assert world.table.attachments


async def test_a_slow_tables_dm_that_is_turned_off_does_not_stay_with_an_old_turn(world):
    await world.deal(2, turn_seconds=3600)
    mover = world.on_turn
    assert look.is_on_turn(*world.dms(mover))
    await world.slash(mover, "dms", enabled=False)
    await world.press(mover, "Check")
    assert not world.dms(mover)
