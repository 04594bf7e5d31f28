"""What people are told is plain and true, and what they type is understood."""

import random
import re

import pytest
from PIL import ImageFont

import sabacc
from bot.art import font
from bot.features.campaigns.policy import Scene
from bot.screens import names
from bot.tables.draft import Draft
from bot.tables.house_rules import HouseRules
from bot.tables.screens.ending import ending
from bot.tables.screens.posts import posts
from bot.tables.seat import Seat
from bot.tables.table import Table
from sabacc import Event
from sabacc.sentences import ENGLISH
from tests.bot.features.solo.test_private import deal, only_dm, stored
from tests.support import look, reading
from tests.support.reading import menus, text
from tests.support.world import private


@pytest.mark.parametrize(
    ("bet_first", "typed", "played"),
    [
        (False, "c", "check"),
        (False, "pass", "check"),
        (False, "b 10", "bet"),
        (True, "C", "call"),
        (True, "!call", "call"),
        (True, "f", "fold"),
        (True, "r 50", "raise"),
        (True, "r50", "raise"),
        (True, "pass", None),
    ],
)
async def test_a_poker_players_shorthand_is_read(world, bet_first, typed, played):
    await world.deal(2)
    if bet_first:
        await world.slash(world.lando, "bet", amount="5")
    player = world.on_turn
    await world.slash(player, "play", move=typed)
    moves = [kind for kind in world.kinds(player) if kind not in ("deal", "blind")]
    assert moves[:1] == ([played] if played else [])


async def test_the_house_rules_show_the_chips_in_force_and_keep_them(world):
    await world.lobby(2, variant="kessel")
    await world.choose(world.han, "length", "long")
    chips = world.record.rules_in_play.options.chips
    page = (await world.lobby_page(world.han, "House rules")).response
    assert f"Chips: {chips}" in [o["label"] for m in menus(page).values() for o in m["options"]]
    await world.set_rule("max_rounds", 5)
    assert world.record.rules_in_play.options.chips == chips > 4


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Ștefan", "Ștefan"),
        ("Nguyễn", "Nguyen"),
        ("S\u0326tefan 🎲", "Ștefan"),
        ("Han 한", ""),
        ("Ɓala", ""),
        ("🅷an", ""),
        ("£uke", ""),
    ],
)
def test_no_name_is_drawn_with_letters_missing(name, drawn):
    assert names.lettered(name) == drawn


def test_the_font_has_every_letter_that_is_drawn():
    face = ImageFont.truetype(font._FILE, 20)
    missing = bytes(face.getmask("한"))
    letters = names.DRAWABLE.findall("".join(map(chr, range(33, 0x3000))))
    assert not [letter for letter in letters if bytes(face.getmask(letter)) == missing]


@pytest.mark.parametrize("variant", ["kessel", "spike", "traditional", "coruscant-shift"])
def test_equal_hands_are_level_at_a_showdown(variant):
    seats, level = [Seat(n, f"Pilot {n}") for n in range(1, 7)], 0
    table = Table("t", 1, 1, 1, HouseRules(variant), seats, 0)
    for seed in range(15):
        game, _ = sabacc.VARIANTS[variant].start(6, seed, table.rules.chosen, [])
        droid, events = sabacc.droid("easy", seed), []
        while not any(event.kind == "showdown" for event in events) and not game.result:
            events = game.play(seat := game.waiting_on[0], droid.choose(game.view(seat)))
        for showdown in (event for event in events if event.hands):
            [embed] = posts(table, [showdown])[0].embeds
            placed = re.findall(r"^(\d)\\\. \*\*Pilot (\d)\*\*", ENGLISH.word(embed.text), re.M)
            numbers = [int(place) for place, _ in placed]
            keys = [(hand.merit, hand.won) for hand in showdown.hands]
            for at, hand in enumerate(showdown.hands):
                first = numbers[at] - 1  # House rules can make more hands equal, but never fewer.
                assert first <= keys.index(keys[at])
                assert keys[first] == keys[at] or showdown.hands[first].worth == hand.worth
            in_order = [hand.seat for hand in showdown.hands]
            assert [int(pilot) - 1 for _, pilot in placed] == in_order
            assert [hand.person.seat for hand in embed.drawing.image.picture.hands] == in_order
            level += len(set(numbers)) < len(numbers)
    assert level or variant != "kessel"


def test_the_winner_of_a_scenes_one_round_is_not_called_out():
    table = Table("t", 1, 1, 1, HouseRules("kessel"), [Seat(1, "Han"), Seat(2, "Lando")], 0)
    table.policy = Scene("Han", "the freighter", single_hand=True)
    table.game, _ = sabacc.VARIANTS["kessel"].start(2, 0, table.rules.chosen, [])
    table.game.state.players[0].out_in, table.phase = 1, "finished"
    draft = Draft(table, 0)
    draft.tell(Event("showdown", seats=(0,), parts=(Event("out", 0),)))
    assert not draft.events[0].parts
    assert "**Han** · won the round" in ENGLISH.word(ending(table).embeds[0].text)


async def test_history_is_this_channels_match_and_any_is_found_by_its_label(world):
    first, other = world.channel, world.thread()
    for world.channel, variant in ((first, "traditional"), (other, "spike"), (other, "spike")):
        await world.deal(2, variant=variant)
        await world.slash(world.lando, "leave")
    assert "Traditional" in private(await world.slash(world.han, "history", first))
    offered = await world.han.autocomplete(first, "sabacc history", "match", "")
    assert len({choice["name"] for choice in offered}) == 3
    for choice in offered:
        told = await world.slash(world.han, "history", first, match=choice["name"])
        assert reading.table_id(told.response) == choice["value"]


async def test_going_out_of_a_private_match_crowns_no_droid(world):
    await deal(world, variant="kessel", droids=5)
    chance = random.Random(0)
    while stored(world).live:
        message = only_dm(world)
        if "Next round" in reading.buttons(message):
            await world.press(world.han.user, "Next round", message)
        else:
            await world.move_on(world.han.user, message, chance)
    _showdown, ending = map(text, world.dms(world.han))
    assert "You are out, so the match ends here." in ending
    assert "Drinks" not in ending


async def test_whoever_leaves_an_open_table_is_told_once_and_so_is_the_table(world):
    await world.deal(3, {"open_table": True})
    await world.press_costly(world.leia, "Leave")
    assert sum("You have left" in text(m) for m in world.ephemerals(world.leia)) == 1
    assert sum("**Leia** leaves the table" in m.content for m in world.public()) == 1
    assert world.current


async def test_two_orders_are_two_sentences(world):
    await world.deal(2)
    for label in ("Check or fold", "Stand"):
        await world.press(world.han, label, world.panels(world.han)[-1])
    assert "You will check, or fold to a bet. You will stand." in text(world.panels(world.han)[-1])


async def test_a_lobbys_minutes_count_droids_as_quicker_than_people(world):
    def minutes():
        return look.length(world.table)[1]

    await world.lobby(4)
    with_people = minutes()
    await world.slash(world.han, "host end")
    await world.lobby(1, droids=3)
    assert minutes() < 0.6 * with_people
    assert look.is_lobby(world.table)
