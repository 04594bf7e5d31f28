import pytest

from tests.bot.world import buttons, private, text


@pytest.fixture
def dice(monkeypatch):
    faces = []
    monkeypatch.setattr("sabacc.chance.Chance.roll", lambda *_: faces.pop(0))
    return faces


async def test_a_roll_is_public_with_its_verdict_and_its_odds(world, dice):
    dice += [1, 6]
    await world.slash(world.han, "roll", reason="slice the **door** @everyone")
    [message] = world.public()
    assert "**Han** rolls 2d6: slice the \\*\\*door\\*\\* @\u200beveryone" in text(message)
    for expected in ("large complication", "5 damage", "Chance of success: 17%"):
        assert expected in text(message)
    assert not buttons(message)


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
