"""`/sabacc learn`."""

import random

import pytest

from bot.features.lessons.state import LESSONS, STEPS, replay
from sabacc import dumps, loads
from tests.support import look, reading
from tests.support.reading import buttons, menus, text
from tests.support.world import private

WORDS_A_SECOND, SECONDS_A_CLICK = 200 / 60, 3


async def play(world, person, lesson, label):
    """Returns the lesson as it then is."""
    for prompt, menu in menus(lesson).items():
        for item in menu["options"]:
            if item["label"] == label:
                return (await world.pick(person, lesson, prompt, item["value"])).response
    return (await world.press(person, label, lesson)).response


async def follow(world, person, lesson):
    """Do as the coach says. Returns all that was shown on the way."""
    shown = [text(lesson)]
    while label := look.advised(lesson):
        lesson = await play(world, person, lesson, label)
        assert lesson.ephemeral
        shown.append(text(lesson))
    return shown


@pytest.mark.parametrize(
    ("variant", "sights"),
    [
        ("spike", ["(new)", "Shift!", "2 to call", "calls 6", "Han** wins hand 1 with Sabacc"]),
        ("kessel", ["(new)", "plays Free Draw", "plays General Tariff", "Han** wins round 1"]),
    ],
)
async def test_a_learner_who_does_as_told_sees_it_all_and_wins(world, variant, sights):
    before = world.dump()
    opened = await world.slash(world.han, "learn", variant=variant)
    shown = await follow(world, world.han, opened.response)
    for sight in sights:
        assert any(sight in screen for screen in shown), sight
    assert look.SHOWDOWN in shown[-1]
    assert len(world.ephemerals(world.han)) == 1
    assert not world.public()
    assert world.dump() == before


@pytest.mark.parametrize("variant", LESSONS)
async def test_a_lesson_takes_under_three_minutes_even_in_the_text_view(world, variant):
    await world.admin("pictures", enabled=False)
    opened = await world.slash(world.han, "learn", variant=variant)
    shown = await follow(world, world.han, opened.response)
    words = [word for screen in shown for word in screen.split() if any(map(str.isalnum, word))]
    assert len(words) / WORDS_A_SECOND + SECONDS_A_CLICK * (len(shown) - 1) < 180


@pytest.mark.parametrize(
    ("variant", "moves", "sight"),
    [
        ("spike", ["Bet 2", "Take", "Keep all", "Raise to"], "calls"),
        ("spike", ["Check", "Stand"], "Shift!"),
        ("spike", ["Check", "Stand", "Fold"], "You folded"),
        ("kessel", ["Play Target Tariff on Wimble", "Stand", "Stand"], "Turn 3"),
        ("kessel", ["Draw Sand", "Discard Sand 2", "Draw Sand"], "A Sylop copies"),
        ("kessel", ["Take Sand", "Discard Sand 2", "Play Refund"], "plays Refund"),
    ],
)
async def test_a_lesson_copes_with_unexpected_moves(world, variant, moves, sight):
    han = world.han.user  # in a DM
    lesson = (await han.slash("sabacc learn", variant=variant)).response
    for label in moves:
        lesson = await play(world, han, lesson, label)
    assert sight in text(lesson)
    await world.restart(24 * 60 * 60, clean=False)
    assert "showdown" in (await follow(world, han, lesson))[-1].lower()


async def test_a_doubled_click_counts_once_and_undo_takes_it_back(world):
    lesson = (await world.slash(world.han, "learn")).response
    first, bet = text(lesson), buttons(lesson)["Bet 2"]
    once = text((await world.press_id(world.han, bet, lesson)).response)
    assert "Your own way" in once
    twice = (await world.press_id(world.han, bet, lesson)).response
    assert text(twice) == once
    assert text(await play(world, world.han, twice, "Undo")) == first


async def test_the_lobbys_rules_offer_the_lesson_of_its_game(world):
    await world.lobby(2, variant="kessel")
    lobby = reading.contents(world.table)
    rules = (await world.press(world.leia, "Rules")).response
    assert "Sand 2" in private(await world.press(world.leia, "Learn", rules))
    assert "Sand 2" in private(await world.slash(world.lando, "learn"))
    assert reading.contents(world.table) == lobby
    other = await world.slash(world.leia, "rules", variant="traditional")
    assert not look.button(other.response, "Learn")


@pytest.mark.parametrize("rest", ["spike|z", "spike|" + "a" * 80, "spike|-", "traditional|", "x|"])
async def test_a_button_that_fits_no_lesson_says_how_to_start_one(world, rest):
    lesson = (await world.slash(world.han, "learn")).response
    assert "/sabacc learn" in private(await world.press_id(world.han, f"s1|learn|{rest}", lesson))


@pytest.mark.parametrize("variant", LESSONS)
def test_whatever_is_played_the_advice_is_legal_and_the_game_is_a_real_one(variant):
    chance = random.Random(0)
    for _ in range(150):
        attempt, path = replay(variant, ""), ""
        while choices := attempt.choices:
            assert attempt.advice.move in [move for _, move in choices]
            assert all(event.to in (None, 0) for event in attempt.news)
            attempt.choose(number := chance.randrange(len(choices)))
            path += STEPS[number]
        assert attempt.game.result
        assert replay(variant, path).news == attempt.news
    assert loads(dumps(attempt.game)).view(0) == attempt.game.view(0)
