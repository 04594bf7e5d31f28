"""The ladder, from its first page to its top."""

import random
from dataclasses import replace

import pytest

import sabacc
from bot.features.ladder.steps import STEPS
from bot.screens import ids
from sabacc.cast import CAST
from tests.support import look, reading, saved
from tests.support.reading import buttons, text
from tests.support.world import private

FIRST, SECOND, *_, LAST = STEPS
SURE_TO_WIN, SURE_TO_LOSE = 90, -90  # head starts, which one hand cannot make up


@pytest.fixture
def rig(monkeypatch):
    def rig(key, head_start, hands=1):
        options = STEPS[key].options | {"hands": hands}
        monkeypatch.setitem(STEPS, key, replace(STEPS[key], head_start=head_start, options=options))

    return rig


def newest(world):
    return world.dms(world.han)[-1]


def stored(world):
    return saved.tables(world.sql, "guild_id = 0")[-1]


def passed(world):
    return [step for (step,) in world.sql("SELECT step FROM ladder ORDER BY rowid")]


def grant(world, keys):
    for key in keys:
        world.sql("INSERT INTO ladder VALUES (?, ?)", world.han.id, key)


async def press(world, *labels):
    for label in labels:
        answer = await world.press(world.han.user, label, newest(world))
    return answer


async def forge(world, *parts):
    han = world.han.user
    return await world.press_id(han, ids.make(*parts), newest(world), channel=han.dm_channel)


async def deal(world):
    await world.han.user.slash("sabacc ladder")
    await press(world, "Go to", "Deal")


async def play_hand(world):
    chance = random.Random(0)
    while stored(world).live and not stored(world).resumes_at:
        await world.move_on(world.han.user, newest(world), chance)


async def test_a_pass_opens_the_next_step_and_outlives_a_restart(world, rig):
    rig(FIRST, SURE_TO_WIN)
    await deal(world)
    assert "end with the most credits" in text(newest(world))
    await world.restart(clean=False)
    await play_hand(world)
    assert "You have passed step 1" in text(newest(world))
    await world.restart(clean=False)

    await press(world, "Next step")
    assert "Step 2: The Leaky Airlock" in text(newest(world))
    await press(world, "Back")
    assert "1 of 9 passed" in text(newest(world))
    await world.slash(world.lando, "ladder")
    assert "0 of 9 passed" in text(world.dms(world.lando)[-1])

    await world.pick(world.han.user, newest(world), "Play a step again", FIRST)
    await press(world, "Deal")
    await play_hand(world)
    assert "You have passed step 1" in text(newest(world))
    assert passed(world) == [FIRST]


async def test_a_loss_is_tried_again_with_one_press_and_takes_no_pass_away(world, rig):
    rig(FIRST, SURE_TO_LOSE)
    await deal(world)
    await play_hand(world)
    assert "you must win" in text(newest(world))
    assert "Next step" not in buttons(newest(world))
    assert not passed(world)

    grant(world, [FIRST])
    await press(world, "Try again")
    assert (stored(world).phase, stored(world).policy.step_key) == ("playing", FIRST)
    await play_hand(world)
    assert passed(world) == [FIRST]


@pytest.mark.parametrize("way", ["button", "host end", "leave", "idle"])
async def test_a_lead_does_not_pass_unless_the_match_is_played_out(world, rig, way):
    rig(FIRST, SURE_TO_WIN, hands=2)
    await deal(world)
    await play_hand(world)
    if way == "button":
        await press(world, "End match")
        assert "will not pass" in text(newest(world))
        await press(world, "End it")
    elif way == "idle":
        await world.wait(31 * 24 * 60 * 60)
    else:
        asked = await world.han.user.slash(f"sabacc {way}")
        if stored(world).live:
            await world.press(world.han.user, [*buttons(asked.response)][-1], asked.response)
    assert any("must play it to the end" in text(message) for message in world.dms(world.han))
    assert not passed(world)


async def test_a_pass_is_saved_with_the_end_of_its_match_or_not_at_all(world, rig):
    rig(FIRST, SURE_TO_WIN)
    await deal(world)
    world.sql(
        "CREATE TRIGGER full BEFORE UPDATE ON tables WHEN NOT new.live"
        " BEGIN SELECT RAISE(ABORT, 'full'); END"
    )
    await world.han.user.slash("sabacc fold")
    assert stored(world).live
    assert not passed(world)

    world.sql("DROP TRIGGER full")
    await world.han.user.slash("sabacc fold")
    assert passed(world) == [FIRST]


async def test_forgetting_in_the_middle_of_a_step_leaves_nothing(world, rig):
    rig(SECOND, SURE_TO_WIN, hands=2)
    grant(world, [FIRST])
    await deal(world)
    await play_hand(world)
    await world.forget(world.han)
    await world.wait(60)
    assert str(world.han.id) not in world.dump()
    assert "is locked" in private(await forge(world, "ladder-deal", SECOND))


async def test_a_locked_or_unknown_step_is_neither_shown_nor_dealt(world):
    await world.han.user.slash("sabacc ladder")
    for action in ("ladder", "ladder-page", "ladder-deal"):
        assert "is locked" in private(await forge(world, action, SECOND))
        assert "out of date" in private(await forge(world, action, "nowhere"))
    await world.mention(world.han)
    for action in ("ladder-page", "ladder-deal"):
        answer = await world.press_id(world.han, ids.make(action, FIRST), world.public()[-1])
        assert "out of date" in private(answer)
    assert not world.saved()


async def test_a_doubled_deal_makes_one_table(world):
    await deal(world)
    page = world.dms(world.han)[0]
    assert "under way" in private(await world.press(world.han.user, "Deal", page))
    assert [table.phase for table in world.tables()] == ["playing"]


async def test_a_deal_that_cannot_be_saved_leaves_no_lobby(world):
    await world.han.user.slash("sabacc ladder")
    await press(world, "Go to")
    world.fail_writes(after=1)
    await press(world, "Deal")
    world.mend()
    assert "lobby" not in [table.phase for table in world.tables()]


async def test_playing_again_by_a_forged_button_is_an_ordinary_match(world, rig):
    rig(FIRST, SURE_TO_LOSE)
    await deal(world)
    await play_hand(world)
    await forge(world, "again", stored(world).id)
    assert (stored(world).policy.KIND, stored(world).phase) == ("solo", "lobby")


async def test_every_step_deals_what_its_page_says(world):
    for key, step in STEPS.items():
        await world.han.user.slash("sabacc ladder")
        await press(world, "Go to")
        page = newest(world)
        assert all(rival.name in text(page) for rival in step.rivals)
        assert ("Learn" in buttons(page)) == (step.variant in ("spike", "kessel"))
        rules = private(await press(world, "Rules"))
        assert "The rules at this table" in rules
        assert key != FIRST or "Play 4 hands" in rules
        await press(world, "Deal")
        table = stored(world)
        assert table.rules.variant == step.variant
        assert [seat.persona for seat in table.seats[1:]] == list(step.rival_keys)
        opening = table.match.copy()
        opening.conclude()
        mine, theirs, *_ = (standing.held for standing in opening.result.standings)
        assert mine - theirs == step.head_start * len(table.seats)
        assert f" with {mine} " in text(page)
        assert look.is_on_turn(newest(world))
        assert ("hint" in reading.actions(newest(world))) == step.hints
        await forge(world, "end", table.id, "sure")
        grant(world, [key])


async def test_the_history_of_a_step_tells_of_its_head_start(world, rig):
    rig(FIRST, SURE_TO_WIN)
    await deal(world)
    await play_hand(world)
    history = await world.han.user.slash("sabacc history")
    assert "starts 180 ahead of each rival" in text(history.response)


async def test_the_last_pass_is_cheered(world, rig):
    rig(LAST, SURE_TO_WIN)
    grant(world, list(STEPS)[:-1])
    await deal(world)
    await play_hand(world)
    assert "Top of the ladder" in text(newest(world))
    await press(world, "Ladder")
    assert "passed every step" in text(newest(world))


def test_the_steps_have_every_game_and_rival_and_end_with_the_best_unaided():
    assert {step.variant for step in STEPS.values()} == set(sabacc.VARIANTS)
    assert {key for step in STEPS.values() for key in step.rival_keys} == set(CAST)
    assert "quoin" in STEPS[LAST].rival_keys
    assert not STEPS[LAST].hints


def test_the_keys_that_progress_is_stored_under_stay():
    stored_keys = "kettle airlock comet antenna lamp orbit moon toll lantern"
    assert set(stored_keys.split()) <= set(STEPS)
