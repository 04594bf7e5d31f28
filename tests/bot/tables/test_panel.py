"""The panel arrives by itself, follows its player, and has all that a decision needs."""

import asyncio
import gc
import random
import sqlite3
from inspect import isfunction
from types import ModuleType

import discord
import pytest
from discord.state import ConnectionState

from bot.crowd import Crowd
from bot.screens.screen import Screen, digest, fingerprint
from bot.transport.reply import Ephemeral, Reply
from sabacc.sentences import ENGLISH, InContext, Plural, Sentence
from sabacc.words import listed, signed_amount
from tests.support import look, reading
from tests.support.reading import buttons, text
from tests.support.world import NAMES, private


def at_the_foot(world, person):
    """The last message that this person sees, but for a ping."""
    return [m for m in world.channel.history(viewer=person) if not look.is_reminder(m)][-1]


def awaited(world):
    return world.seated[world.game.waiting_on[0]]


async def play_from(world, person, panel, chance):
    calm = [m for m in reading.moves(panel) if reading.move_kind(m) != "fold"]
    move = chance.choice([m for m in calm if not look.is_all_in(m)] or calm)
    if move["type"] == reading.MENU:
        options = chance.sample(move["options"], move["min_values"])
        await world.pick(person, panel, move["placeholder"], *(o["value"] for o in options))
    elif look.is_all_in(move):
        await world.press_costly(person, move["label"], panel)
    else:
        await world.press(person, move["label"], panel)


@pytest.mark.parametrize("variant", ["spike", "kessel"])
async def test_a_match_amid_chat_is_played_from_the_newest_panel_alone(world, variant):
    await world.deal(4, {"length": "standard"}, variant=variant)
    chance, turns = random.Random(0), 0
    while world.game.result is None:
        person, turns = awaited(world), turns + 1
        panel = at_the_foot(world, person)
        if not look.marked(world.panels(person)[-1], "new"):  # It stays put for a discard.
            assert look.is_on_turn(panel), text(panel)
        [panel] = world.panels(person)
        hand = world.game.view(world.seated.index(person)).hand
        assert sorted(look.cards(panel)) == sorted(card.label for card in hand.cards)
        await world.chat(2)
        await world.wait(10)
        await play_from(world, person, panel, chance)
    assert turns > 40
    assert look.is_final(world.table)
    assert "timeout" not in world.kinds()


@pytest.mark.parametrize("variant", ["spike", "kessel"])
async def test_after_a_restart_or_a_lapsed_token_the_ping_leads_back_to_a_panel(world, variant):
    await world.deal(3, variant=variant)
    chance, fetched, turns = random.Random(1), [], 0
    while world.game.result is None:
        turns += 1
        if turns == 5:
            await world.restart(clean=False)
        elif turns == 15:
            await world.slash(world.han, "host pause")
            await world.wait(16 * 60)
            await world.press(world.han, "Resume")
        person = awaited(world)
        seat = world.seated.index(person)
        asked = world.record.id, seat, world.record.seats[seat].prompt
        if asked not in map(reading.question, reading.moves(world.panels(person)[-1])):
            await world.wait(15)
            await world.press(person, "My hand", *world.reminders)
            fetched.append((turns >= 15, person.name))
        await world.chat(2)
        await play_from(world, person, world.panels(person)[-1], chance)
    assert {late for late, _ in fetched} == {False, True}
    assert len(set(fetched)) == len(fetched)  # once for each, each time
    assert "timeout" not in world.kinds()


async def test_everyone_gets_a_panel_at_the_deal_and_only_their_own(world):
    await world.deal(3)
    for seat, person in enumerate(world.seated):
        [panel] = world.panels(person)
        assert look.cards(panel) == [card.label for card in world.game.view(seat).hand.cards]
        assert look.is_on_turn(panel) == (person is world.lando)
        assert len(world.dms(person)) == 1
    assert not world.panels(world.people[3])
    assert len(world.public()) == 1


async def test_the_panel_says_who_bet_and_what_everyone_has(world):
    await world.deal(3)
    await world.slash(world.lando, "bet", amount="5")
    [panel] = world.panels(world.leia)
    assert "5 to call" in text(panel)
    assert look.last_move(panel, "Lando") == "bet 5"
    assert look.chips(panel, "Lando") == (94, 0)
    assert look.counter(panel, "Pot") == 8
    assert look.deadline(panel) == int(world.record.seats[2].deadline)


async def test_a_waiting_panel_names_whom_it_waits_for_and_an_unburied_one_stays_put(world):
    await world.deal(4)
    [before] = world.panels(world.han)
    for person, following in ((world.lando, "Leia"), (world.leia, "Chewie")):
        await world.slash(person, "bet", amount="5")
        [waiting] = world.panels(world.han)
        assert (waiting.id, look.waiting_for(waiting)) == (before.id, [following])
    await world.slash(world.people[3], "bet", amount="call")
    [on_turn] = world.panels(world.han)
    assert on_turn.id == before.id
    assert look.is_on_turn(on_turn)


async def test_a_private_page_buries_the_panel_too(world):
    await world.deal(2)
    await world.press(world.han, "Rules")
    await world.press(world.lando, "Check")
    assert look.is_on_turn(at_the_foot(world, world.han))


async def test_rules_opened_from_the_panel_leave_it_there(world):
    await world.deal(2)
    page = (await world.press(world.lando, "More", *world.panels(world.lando))).response
    assert "How to play" in private(await world.press(world.lando, "Rules", page))
    await world.press(world.lando, "Back", *world.panels(world.lando))
    await world.press(world.lando, "Check", *world.panels(world.lando))
    assert world.on_turn is world.han


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027), (403, 0), (500, 0)])
async def test_a_refused_follow_up_holds_up_nothing_and_is_not_repeated(world, status, code):
    await world.lobby(2)
    world.fail("POST", "/webhooks/*", status, code, times=None)
    await world.press(world.han, "Deal")
    await world.wait(60)
    tries = [r for r in world.requests if r.method == "POST" and "/webhooks/" in r.path]
    assert 2 <= len(tries) <= 4  # each, with its picture and without
    assert not world.panels(world.lando)
    await world.press(world.lando, "Check", await world.hand(world.lando))
    assert world.on_turn is world.han


def more_on_its_way(world):
    [panel] = world.panels(world.lando)
    return world.on_its_way(world.lando, look.button(panel, "More")["custom_id"], panel)


async def test_a_click_on_a_panel_that_has_since_been_deleted_is_answered_below(world):
    await world.deal(2)
    click = more_on_its_way(world)
    for _ in range(2):
        await world.hand(world.lando)
    await click()
    [page] = world.ephemerals(world.lando)
    assert look.button(page, "All in")


async def test_a_click_on_a_panel_that_is_being_deleted_leaves_its_player_one(world, monkeypatch):
    await world.deal(2)
    click, [old] = more_on_its_way(world), world.panels(world.lando)
    delete = Ephemeral.delete

    async def slow_for_the_old(sent):
        if sent.id != old.id:
            await delete(sent)

    monkeypatch.setattr(Ephemeral, "delete", slow_for_the_old)
    await world.hand(world.lando)
    await click()
    world.env.backend.delete_message(world.channel.id, old.id)
    [page] = world.ephemerals(world.lando)
    assert look.button(page, "All in")


@pytest.mark.parametrize("stand_in", [digest, fingerprint])
@pytest.mark.parametrize(
    "words",
    [
        lambda total: Sentence("total {total}", total=total),
        lambda total: Plural("{count} chip", "{count} chips", count=total),
        lambda total: InContext("sum", "total {total}", total=total),
        lambda total: listed([0, total]),
        signed_amount,
    ],
)
def test_screens_that_differ_only_in_a_number_are_told_apart(stand_in, words):
    """Python gives -1 and -2 the same hash."""
    assert len({stand_in(Screen(words(total)), ENGLISH) for total in (-1, -2, -2)}) == 2


async def test_on_a_crowded_bot_only_the_table_names_whom_a_panel_waits_for(world, monkeypatch):
    monkeypatch.setattr(Crowd, "is_large", True)
    await world.deal(4)
    [before] = world.panels(world.han)
    await world.slash(world.lando, "bet", amount="check")
    [after] = world.panels(world.han)
    assert "Waiting for the others" in text(after)
    assert (after.id, after.edited_at) == (before.id, None)
    assert look.is_on_turn(*world.panels(world.leia))
    monkeypatch.setattr(Crowd, "is_large", False)
    await world.slash(world.leia, "bet", amount="check")
    assert look.waiting_for(*world.panels(world.han)) == ["Chewie"]


async def test_a_token_and_its_target_are_one_pick(world):
    await world.lobby(2, preset="outlaws")
    await world.press(world.han, "Deal")
    for person in world.seated:
        [panel] = world.panels(person)
        [prompt] = reading.menus(panel)
        await world.pick(person, panel, prompt, "target-tariff", "immunity", "markdown")
    person = awaited(world)
    [other] = set(world.seated) - {person}
    [panel] = world.panels(person)
    [(prompt, menu)] = reading.menus(panel).items()
    [aimed] = [option for option in menu["options"] if other.name in option["label"]]
    assert "taxed 2" in aimed["description"]
    await world.pick(person, panel, prompt, aimed["value"])
    assert world.game.view().seats[world.seated.index(other)].stack == 4
    assert look.is_on_turn(at_the_foot(world, person))


# Slips.


async def test_there_is_no_fold_button_where_a_check_is_free(world):
    await world.deal(2)
    assert "fold" not in reading.offered(world.table) | reading.offered(*world.panels(world.lando))
    await world.slash(world.lando, "bet", amount="5")
    assert "fold" in reading.offered(world.table) & reading.offered(*world.panels(world.han))


async def test_going_all_in_takes_a_second_click_unless_it_is_typed(world):
    await world.deal(3)
    page = (await world.press(world.lando, "Bet")).response
    saved = world.saved()
    asked = (await world.press(world.lando, "All in", page)).response
    assert "99 credits" in text(asked)
    assert world.saved() == saved
    await world.press(world.lando, "Go all in", asked)
    assert look.last_move(world.table, "Lando") == "bet 99"

    saved = world.saved()
    asked = (await world.press(world.leia, "Call")).response
    await world.press(world.leia, "Back", asked)
    assert world.saved() == saved
    await world.slash(world.leia, "bet", amount="call")
    assert look.last_move(world.table, "Leia") == "call 99"


@pytest.mark.parametrize(("label", "kind"), [("Leave", "leave"), ("Last hand", "last")])
async def test_leaving_and_calling_the_last_hand_take_a_second_click(world, label, kind):
    await world.deal(3, {"open_table": True})
    asked = (await world.press(world.han, label)).response
    assert asked.ephemeral
    assert kind not in world.kinds()
    await world.press(world.han, *buttons(asked), asked)
    assert kind in world.kinds()


# Hints.


async def test_a_player_among_friends_can_turn_hints_on_and_the_table_says_so(world):
    await world.deal(2)
    asked = (await world.press(world.lando, "Hint", *world.panels(world.lando))).response
    assert "of the time" not in text(asked)
    assert not look.uses_hints(world.table, "Lando")
    hinted = (await world.press(world.lando, "Turn on hints", asked)).response
    assert "of the time" in text(hinted)
    await world.restart()
    await world.press(world.lando, "Check")
    assert [look.uses_hints(world.table, name) for name in ("Han", "Lando")] == [False, True]


@pytest.mark.parametrize("rule", ["off", "solo"])
async def test_house_rules_can_forbid_hints(world, rule):
    await world.deal(2, {"hints": rule})
    assert "Hint" not in buttons(*world.panels(world.lando))
    forged = f"s1|hint|{world.record.id}|1|0|agreed"
    assert "Hints are off" in private(await world.press_id(world.lando, forged))
    assert not world.record.seats[1].hints


async def test_someone_who_has_left_their_seat_to_a_droid_is_not_followed(world):
    await world.deal(3, {"stand_in": "normal"})
    await world.slash(world.leia, "leave")
    before = [message.id for message in world.ephemerals(world.leia)]
    await world.play_out(until=lambda: look.hand_number(world.table) > 1)
    assert [message.id for message in world.ephemerals(world.leia)] == before


async def test_the_panel_follows_after_a_break(world):
    await world.deal(2)
    await world.slash(world.han, "host pause")
    await world.chat(10)
    await world.wait(60)
    await world.slash(world.han, "host resume")
    assert look.is_on_turn(at_the_foot(world, world.lando))


async def test_where_the_only_raise_is_all_in_the_panel_offers_that(world):
    await world.deal(2)
    await world.slash(world.lando, "bet", amount="60")
    await world.press_costly(world.han, "All in", *world.panels(world.han))
    assert look.last_move(world.table, "Han") == "raise 99"


# Memory. The garbage collector's pauses grow with the objects that it tracks.

MOST_OBJECTS = 190  # for each table
SHARED = type, ModuleType, asyncio.AbstractEventLoop, sqlite3.Connection
SHARED += discord.Client, discord.Guild, ConnectionState


def kept_by_the_bot(world):
    """The tracked objects that its services reach, short of the client and the simulator."""
    for _ in range(3):  # A tuple of plain values is dropped from tracking, a level each time.
        gc.collect()
    kept, found = {}, [world.env.bot.services]
    while found:
        thing = found.pop()
        simulated = type(thing).__module__.startswith(("simcord", "tests"))
        if id(thing) in kept or not gc.is_tracked(thing) or simulated or isinstance(thing, SHARED):
            continue
        kept[id(thing)] = thing
        found += (thing.__closure__ or ()) if isfunction(thing) else gc.get_referents(thing)
    return list(kept.values())


async def test_panels_keep_their_tokens_but_not_the_messages_that_were_clicked(world):
    await world.deal(4)
    await world.play_turn(random.Random(0))
    kept = kept_by_the_bot(world)
    assert sum(type(thing) is Reply and thing.source_id is not None for thing in kept) >= 4
    heavy = discord.Message, discord.Interaction, Screen
    assert not [thing for thing in kept if isinstance(thing, heavy)]


async def test_a_table_in_mid_match_keeps_few_objects(world, monkeypatch):
    monkeypatch.setattr("bot.tables.session.TABLES_WITH_VIEWS", 1)
    counts = []
    for number in range(4):
        world.channel = world.guild.create_text_channel(f"table-{number}")
        world.people = [world.person(name) for name in NAMES[:4]]
        world.han, chance = world.people[0], random.Random(0)
        await world.deal(4)
        for _ in range(5):
            await world.play_turn(chance)
        assert all(map(world.panels, world.seated))
        await world.wait(2)
        counts.append(len(kept_by_the_bot(world)))
    assert (counts[-1] - counts[0]) / 3 <= MOST_OBJECTS
