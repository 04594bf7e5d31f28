"""The droids' lines: what they may depend on, how often they come, and where they show."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from typing import get_args

import pytest

import sabacc
from bot.features.solo.policy import Solo
from bot.tables import talk, turns
from bot.tables.draft import Draft
from bot.tables.lines import LINES, Occasion
from bot.tables.screens.posts import posts
from bot.tables.screens.table import only_screen, table_screen
from sabacc import VARIANTS, Event, IllegalMove
from sabacc.cast import CAST
from sabacc.chance import Chance
from sabacc.events import Chips, Shown
from sabacc.ranking import Worth
from sabacc.sentences import ENGLISH
from tests.sabacc.insides import quiet, redealt
from tests.sabacc.random_play import random_move
from tests.support.reading import text
from tests.support.screens import GAMES, seated
from tests.support.world import private

QUOTED = re.compile(": “(.+?)”")


def words(table, line):
    return ENGLISH.word(LINES[table.seats[line.seat].persona][line.occasion][line.number])


def test_everyone_has_short_lines_of_their_own_for_every_occasion():
    assert set(LINES) == set(CAST)
    assert all(set(theirs) == set(get_args(Occasion)) for theirs in LINES.values())
    lists = [lines for theirs in LINES.values() for lines in theirs.values()]
    everything = [ENGLISH.word(line) for lines in lists for line in lines]
    assert min(map(len, lists)) >= 2
    assert max(map(len, everything)) <= 40
    assert len(set(everything)) == len(everything)


# Whole matches, with no Discord.


def dealt(variant, preset, seed, personas):
    draft = seated(variant, preset, len(personas))
    table = draft.table
    table.id = str(seed)
    for seat, persona in zip(table.seats, personas, strict=True):
        seat.persona = persona
    table.game, events = table.rules.kind.start(len(personas), seed, table.rules_in_play.chosen)
    draft.enter("playing")
    draft.tell(*events)
    return draft


def moves(draft, seed):
    """Yields each random move before it is played."""
    game, luck = draft.table.match, Chance(str(seed))
    while not game.result:
        seat = game.waiting_on[0]
        yield seat, (move := random_move(game.offers(seat), luck))
        turns.play(draft, seat, move)


@cache
def played(variant, preset, seed):
    """Two of the droids are twins."""
    one, other = list(CAST)[seed % 8], list(CAST)[(seed + 3) % 8]
    draft = dealt(variant, preset, seed, ["", one, one, other])
    list(moves(draft, seed))
    return draft


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_a_hand_has_two_lines_at_most_and_each_is_on_one_post_once_in_a_match(variant, preset):
    for seed in range(16):
        table, events = (draft := played(variant, preset, seed)).table, draft.events
        greeting, *said = table.talk.said
        assert greeting.occasion == "greeting"
        assert all(line.seat for line in table.talk.said)
        assert max(Counter(line.deal for line in table.talk.said).values()) <= 2
        screens = (posts(table, [event])[0] for event in events if event.is_post)
        shown = [q for s in screens for e in s.embeds for q in QUOTED.findall(ENGLISH.word(e.text))]
        assert shown == [words(table, line) for line in said]
        assert len(set(shown)) == len(shown)


def test_every_occasion_comes_up_and_a_match_ends_with_a_true_word():
    met = {variant: set() for variant in VARIANTS}
    for variant, preset in GAMES:
        for seed in range(16):
            table = played(variant, preset, seed).table
            met[variant] |= {line.occasion for line in table.talk.said}
            last = table.talk.said[-1]
            first = table.match.result.places[last.seat] == 1
            assert last.occasion == ("victory" if first else "defeat") or variant == "kessel"
    assert met["kessel"] == set(get_args(Occasion)) - {"shift"}
    assert met["spike"] == met["traditional"] == set(get_args(Occasion)) - {"token"}
    assert all({"greeting", "big win", "defeat", "victory"} <= each for each in met.values())


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_lines_do_not_depend_on_hidden_cards_or_the_games_chance(variant, preset):
    luck, compared = Chance("talk"), 0
    for seed in range(3):
        draft = dealt(variant, preset, seed, ["", "brazzo", "quoin"])
        steps = moves(draft, seed)
        for seat, move in steps:
            real, twin = (Draft(draft.table.copy(), 0) for _ in range(2))
            twin.table.game = redealt(real.table.match, None, luck)
            turns.play(real, seat, move)
            try:
                turns.play(twin, seat, move)
            except IllegalMove:  # The move named a card that the twin does not hold.
                continue
            public = [[e for e in each.events if e.to is None] for each in (real, twin)]
            if quiet(variant, real.events) != public[0]:  # The rules show cards, or roll dice.
                twin = Draft(draft.table.copy(), 0)
                twin.table.game = redealt(real.table.match, None, luck)
                twin.tell(*public[0])
            assert twin.table.talk == real.table.talk
            compared += real.table.talk.said != draft.table.talk.said
    assert compared >= 3


@pytest.mark.parametrize("variant", VARIANTS)
def test_talk_changes_nothing_in_the_game(variant):
    talking, silent = (dealt(variant, None, 1, [persona] * 3) for persona in ("dibbet", ""))
    assert list(moves(talking, 1)) == list(moves(silent, 1))
    assert sabacc.dumps(talking.table.match) == sabacc.dumps(silent.table.match)
    assert (bool(talking.table.talk.said), silent.table.talk) == (True, None)


def showdown(*, net=2, chips=(None, None), totals=(1, -7), off=(0, 0)):
    """Seat 0 beats seat 1."""
    best, worst = (Worth("", "total", *each) for each in zip(totals, off, strict=True))
    hands = (
        Shown(0, (), best, True, (), net, chips[0]),
        Shown(1, (), worst, False, (), -net, chips[1]),
    )
    return Event("showdown", seats=(0,), hands=hands, deal=2)


@pytest.mark.parametrize(
    ("variant", "events", "heard"),
    [
        ("spike", [showdown()], []),
        ("spike", [showdown(net=30)], [(0, "big win")]),
        ("spike", [replace(big := showdown(net=30), hands=big.hands * 3)], []),
        ("spike", [Event("walkover", 0, 60, deal=2)], [(0, "big win")]),
        ("spike", [Event("walkover", 0, 6, deal=2)], []),
        ("spike", [Event("bet", 1), showdown(net=30)], [(1, "caught")]),
        ("spike", [Event("bet", 1), showdown(totals=(0, 0))], []),
        ("spike", [Event("bet", 1), showdown(totals=(2, -2))], []),
        ("traditional", [Event("bet", 1), showdown(totals=(-23, 22))], []),
        ("traditional", [Event("bet", 1), showdown(totals=(21, 9))], [(1, "caught")]),
        ("coruscant-shift", [Event("bet", 1), showdown(totals=(4, 7), off=(1, 2))], []),
        (
            "coruscant-shift",
            [Event("bet", 1), showdown(totals=(5, -5), off=(0, 10))],
            [(1, "caught")],
        ),
        ("spike", [Event("bet", 1), Event("raise", 0), showdown()], []),
        ("spike", [Event("bet", 1), Event("shift"), showdown()], []),
        ("spike", [Event("bet", 1), Event("deal", deal=2), showdown()], []),
        ("spike", [showdown(net=30), Event("out", 1, deal=2)], [(1, "defeat")]),
        ("spike", [Event("shift", shifted=(1,), deal=2)] * 2, [(1, "shift")]),
        ("kessel", [showdown(chips=(Chips(1, 0, 0, 5), Chips(0, 1, 1, 3)))], []),
        ("kessel", [showdown(chips=(Chips(1, 0, 0, 5), Chips(0, 2, 1, 3)))], [(0, "big win")]),
        ("kessel", [showdown(chips=(Chips(1, 0, 0, 5), Chips(0, 0, 3, 3)))], [(1, "caught")]),
    ],
)
def test_what_calls_for_a_line(variant, events, heard):
    view = sabacc.new_game(variant, 2, seed=1).view()
    known = talk.Onlooker("id", ["ossel", "korrow"], events, view, ())
    assert [(line.seat, line.occasion) for line in talk.hear(talk.Talk(), known).said] == heard


def test_the_greeting_differs_from_match_to_match():
    tables = (dealt("spike", None, seed, ["", "zindle", "ossel"]).table for seed in range(40))
    assert len({words(table, table.talk.said[0]) for table in tables}) == 6


@pytest.mark.parametrize(("variant", "preset"), GAMES)
def test_the_first_screen_of_every_game_has_the_greeting(variant, preset):
    table = dealt(variant, preset, 1, ["", "zindle"]).table
    for screen in (
        table_screen(table, table.match.view),
        only_screen(Solo(), table, table.match.view, []),
    ):
        assert QUOTED.findall(ENGLISH.word(screen.content)) == [words(table, table.talk.said[0])]


def test_a_line_is_no_part_of_a_picture_or_its_alt_text():
    table = dealt("spike", None, 1, ["", "zindle"]).table
    muted = replace(table, talk=replace(table.talk, muted=True))
    loud, silent = (table_screen(each, table.match.view) for each in (table, muted))
    assert loud.images == silent.images
    assert loud.content != silent.content


# Through the bot.


def heard(*messages):
    return [line for message in messages for line in QUOTED.findall(text(message))]


def said(world):
    table = world.tables()[-1]
    return [words(table, line) for line in table.talk.said]


@pytest.mark.parametrize("drawn", [True, False])
async def test_a_greeting_outlives_a_restart_and_goes_once_everyone_has_moved(world, drawn):
    await world.admin("pictures", enabled=drawn)
    await world.deal(2, {"betting": False}, droids=1)
    [greeting] = said(world)
    await world.press(world.on_turn, "Stand")
    await world.restart(clean=False)
    await world.slash(world.han, "table")
    assert greeting in (world.table.content if drawn else world.table.embeds[0].description)
    await world.press(world.on_turn, "Stand")
    assert not heard(world.table)


async def test_a_channel_hears_each_line_once_and_never_in_a_message_of_its_own(world, dice):
    await world.deal(1, {"betting": False, "hands": 3}, droids=2)
    dice += [1, 2] * 3 + [3, 3] + [1, 2] * 5
    await world.play_out()
    assert heard(*world.public()) == said(world)[1:]
    assert {"shift", "greeting"} < {line.occasion for line in world.record.talk.said}
    assert not [m for m in world.public() if heard(m) and len(text(m).strip().splitlines()) < 2]


async def test_a_table_in_a_dm_has_the_greeting_a_shift_and_the_last_word(world, dice):
    han = world.han.user
    lobby = (await han.slash("sabacc start", droids=1)).response
    betting = f"s1|set|{world.tables()[0].id}|betting"
    await world.press_id(han, betting, lobby, values=["off"], channel=han.dm_channel)
    await world.press(han, "Deal", lobby)

    def latest():
        return [m for m in han.dm_channel.history(viewer=han) if not m.flags.ephemeral][-1]

    assert heard(latest()) == said(world)
    shown, luck = [], random.Random(1)
    dice += [1, 2] * 3 + [5, 5] + [1, 2] * 50
    await world.restart(clean=False)
    while (table := world.tables()[-1]).live:
        shown += heard(latest())
        if table.resumes_at:
            await world.press(han, "Next hand", latest())
        else:
            await world.move_on(han, latest(), luck)
    shown += heard(*han.dm_channel.history(viewer=han))
    assert shown == said(world)
    assert "shift" in [line.occasion for line in table.talk.said]


async def test_a_server_turns_the_talk_off_and_on_at_once(world):
    await world.deal(1, {"betting": False}, droids=2)
    assert heard(world.table)
    assert "**Droid talk** · Off" in private(await world.admin("talk", enabled=False))
    assert not heard(world.table)
    await world.admin("talk", enabled=True)
    assert heard(world.table)
    await world.admin("talk", enabled=False)
    await world.restart()
    await world.play_out()
    await world.press(world.han, "Play again")
    await world.press(world.han, "Deal")
    assert not heard(*world.public(), *world.ephemerals(world.han))


async def test_a_stand_in_says_nothing(world):
    await world.deal(2, {"stand_in": "hard"})
    await world.slash(world.lando, "leave")
    await world.play_out()
    assert not heard(*world.public())
