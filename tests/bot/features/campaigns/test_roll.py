import pytest

from bot.transport.reply import Reply
from tests.support.reading import buttons, last_row, text
from tests.support.world import private

HELP = "How rolls work"


async def test_a_roll_is_public_with_its_verdict_and_its_odds(world, dice):
    dice += [1, 6]
    await world.slash(world.han, "roll", reason="slice the **door** @everyone")
    [message] = world.public()
    assert "**Han** rolls 2d6: slice the \\*\\*door\\*\\* @\u200beveryone" in text(message)
    for expected in ("large complication", "5 damage", "Chance of success: 17%"):
        assert expected in text(message)
    assert not buttons(message)


@pytest.mark.parametrize("stamina", [0, 1])  # without buttons, and with
async def test_a_roll_whose_confirmation_is_lost_is_posted_once(world, dice, monkeypatch, stamina):
    announce = Reply.announce

    async def unconfirmed(reply, screen):
        await announce(reply, screen)
        raise ConnectionResetError

    monkeypatch.setattr(Reply, "announce", unconfirmed)
    dice += [1, 4]
    await world.slash(world.han, "roll", stamina=stamina)
    [message] = world.public()
    assert bool(buttons(message)) == bool(stamina)


async def test_skill_adds_dice_and_shrinks_them(world, dice):
    dice += [2, 4, 2]
    await world.slash(world.han, "roll", die=8, steps=2, extra_dice=1)
    assert "3d4" in text(world.public()[0])
    assert "Great success" in text(world.public()[0])


async def test_only_the_roller_re_rolls_and_the_buttons_survive_a_restart(world, dice):
    dice += [1, 4, 5, 1]
    await world.slash(world.han, "roll", stamina=1, trait=True)
    assert "or 42% with 2 re-rolls" in text(world.table)
    assert "Only **Han**" in private(await world.press(world.lando, "Re-roll the 4"))

    await world.press(world.han, "Re-roll the 4")
    assert "Stamina 1 (0 spent)" in text(world.table)
    await world.restart(clean=False)
    await world.press(world.han, "Keep the old 4")
    await world.press(world.han, "Re-roll the 4")
    await world.press(world.han, "Keep the new 1")

    [message] = world.public()
    assert "Critical success" in text(message)
    assert "Stamina 0 (1 spent)" in text(message)
    assert not buttons(message)


async def test_a_doubled_re_roll_spends_one_stamina(world, dice):
    dice += [1, 4, 5]
    await world.slash(world.han, "roll", stamina=3)
    button = buttons(world.table)["Re-roll the 4"]
    await world.press_id(world.han, button)
    assert "out of date" in private(await world.press_id(world.han, button))
    assert "Stamina 2 (1 spent)" in text(world.table)


async def test_equal_faces_are_never_offered_as_a_choice(world, dice):
    dice += [6, 6, 2, 6]
    await world.slash(world.han, "roll", extra_dice=1, stamina=1)
    assert list(buttons(world.table)) == ["Re-roll the 6", "Re-roll the 2", "Accept", HELP]
    await world.press(world.han, "Re-roll the 6")
    assert "shows **6** again" in text(world.table)
    assert list(buttons(world.table)) == ["Keep the 6"]
    await world.press(world.han, "Keep the 6")
    assert not buttons(world.public()[0])


@pytest.mark.parametrize("how", ["accept", "next roll", "time", "time, after downtime"])
async def test_a_settled_roll_loses_its_buttons_and_never_changes(world, dice, how):
    dice += [1, 4, 2, 2]
    await world.slash(world.han, "roll", stamina=3)
    old = buttons(world.table)
    await world.wait(14 * 60)
    assert buttons(world.table) == old
    match how:
        case "accept":
            await world.press(world.han, "Accept")
        case "next roll":
            await world.slash(world.han, "roll", world.guild.create_text_channel("elsewhere"))
        case "time":
            await world.restart(clean=False)
            await world.wait(100)
        case _:
            await world.restart(downtime=24 * 60 * 60)
            await world.wait(55)
            assert buttons(world.table) == old  # The minute that it had left is still its own.
            await world.wait(10)
    [settled] = world.public()
    assert "Settled" in text(settled)
    assert not buttons(settled)
    del old[HELP]
    for button in old.values():
        assert "is settled" in private(await world.press_id(world.han, button, settled))
    assert text(world.public()[0]) == text(settled)
    assert world.sql("SELECT open, message_id FROM rolls") == [(0, None)]


async def test_another_players_roll_or_a_refused_one_settles_nothing(world, dice):
    dice += [1, 4, 2, 2]
    rolled = (await world.slash(world.han, "roll", stamina=3)).response
    await world.slash(world.lando, "roll")
    assert "no character" in private(await world.slash(world.han, "roll", attribute="Wits"))
    assert "Only **Han**" in private(await world.press(world.lando, "Accept", rolled))
    assert "Accept" in buttons(world.public()[0])


@pytest.mark.parametrize(("face", "verdict"), [(1, "Critical success"), (6, "3 damage")])
async def test_a_re_roll_left_undecided_keeps_the_better_face(world, dice, face, verdict):
    dice += [1, 4, face]
    await world.slash(world.han, "roll", stamina=1)
    await world.press(world.han, "Re-roll the 4")
    await world.wait(15 * 60 + 1)
    assert verdict in text(world.public()[0])


async def test_a_roll_that_cannot_be_bettered_is_settled_at_once(world, dice):
    dice += [1, 1]
    assert not buttons((await world.slash(world.han, "roll", stamina=3)).response)


@pytest.mark.parametrize(("status", "mended"), [(503, True), (403, False)])
async def test_a_failed_edit_is_tried_again_and_a_refused_one_is_not(world, dice, status, mended):
    dice += [1, 4]
    await world.slash(world.han, "roll", stamina=1)
    world.fail("PATCH", "/channels/*", status, times=None)
    await world.wait(15 * 60 + 30)
    assert buttons(world.table)
    world.mend()
    await world.wait(60)
    if not mended:
        assert "is settled" in private(await world.press(world.han, "Re-roll the 4"))
    assert not buttons(world.public()[0])


async def test_a_damaged_roll_holds_up_no_other(world, dice):
    dice += [1, 4, 1, 4]
    for person in world.people[:2]:
        await world.slash(person, "roll", stamina=1)
    world.sql("UPDATE rolls SET record = '{' WHERE user_id = ?", world.han.id)
    await world.wait(15 * 60 + 1)
    assert "Settled" in text(world.public()[1])


async def test_a_late_second_click_buys_no_second_re_roll(world, dice):
    dice += [1, 4, 5, 6]
    await world.slash(world.han, "roll", stamina=3)
    button = buttons(world.table)["Re-roll the 4"]
    await world.press_id(world.han, button)
    await world.press(world.han, "Keep the old 4")
    assert "out of date" in private(await world.press_id(world.han, button))
    assert "Stamina 2 (1 spent)" in text(world.table)


async def test_a_roll_that_could_not_be_settled_is_settled_when_the_disk_is_mended(world, dice):
    dice += [1, 4, 1]
    await world.slash(world.han, "roll", stamina=3)
    world.sql("CREATE TRIGGER t BEFORE UPDATE ON rolls BEGIN SELECT RAISE(ABORT, 'full'); END")
    await world.wait(15 * 60 + 1)
    world.sql("DROP TRIGGER t")
    await world.wait(61)
    assert "Settled" in text(world.public()[0])


async def test_a_doubled_tap_on_keep_lands_on_nothing_that_changes_the_roll(world, dice):
    dice += [1, 4, 3]
    await world.slash(world.han, "roll", stamina=3)
    await world.press(world.han, "Re-roll the 4")
    assert last_row(world.table) == ["Keep the new 3", "Keep the old 4"]
    await world.press(world.han, "Keep the new 3")
    before = text(world.table)
    [under_the_thumb] = last_row(world.table)
    assert "A pair succeeds" in private(await world.press(world.han, under_the_thumb))
    assert text(world.table) == before


async def test_a_damaged_roll_that_was_waiting_for_its_last_edit_holds_up_no_other(world, dice):
    dice += [1, 4, 1, 4]
    await world.slash(world.han, "roll", stamina=1)
    await world.wait(10 * 60)
    await world.slash(world.lando, "roll", stamina=1)
    world.sql("UPDATE rolls SET record = '{', open = 0 WHERE user_id = ?", world.han.id)
    await world.wait(15 * 60 + 1)
    assert "Settled" in text(world.public()[1])


async def test_a_private_roll_is_seen_by_its_roller_alone(world, dice):
    dice += [1, 4, 4]
    rolled = await world.slash(world.han, "roll", stamina=3, private=True)
    assert "1 and 4: **Failure, with a small complication**." in private(rolled)
    await world.press(world.han, "Re-roll the 1", rolled.response)
    await world.wait(16 * 60)
    late = await world.press(world.han, "Keep the new", world.ephemerals(world.han)[0])
    assert "Settled" in text(late.response)
    assert not world.public()
    assert not [request for request in world.requests if "/channels/" in request.path]


async def test_many_rolls_whose_edits_fail_back_off_as_one_table_does(world, dice):
    for number in range(12):
        dice += [1, 4]
        await world.slash(world.person(f"Pilot {number}"), "roll", stamina=3)
    world.fail("PATCH", "/channels/*", 503, times=None)
    sent = len(world.requests)
    await world.wait(45 * 60)
    assert len(world.requests) - sent < 50
    world.mend()
    await world.wait(2 * 60)
    assert not any(map(buttons, world.public()))


async def test_a_roll_stays_open_through_an_outage(world, dice):
    dice += [1, 4, 1]
    await world.slash(world.han, "roll", stamina=3)
    world.fail("*", "/*", 503, times=None)
    await world.wait(30 * 60)
    world.mend()
    await world.wait(10 * 60)
    await world.press(world.han, "Re-roll the 4")
    assert "Keep the new 1" in buttons(world.table)
