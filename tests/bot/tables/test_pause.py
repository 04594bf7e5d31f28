"""The host pauses a slow table for a holiday."""

from tests.support.reading import buttons, text
from tests.support.world import private

HOUR, DAY = 60 * 60, 24 * 60 * 60


async def pause(world):
    for person in world.people[:3]:  # Or the warning would come by DM.
        await world.slash(person, "dms", enabled=False)
    await world.deal(3, turn_seconds=DAY)
    return private(await world.slash(world.han, "host pause"))


def warnings(world):
    return [message for message in world.public() if "pause runs out" in message.content]


async def test_a_pause_says_when_it_runs_out(world):
    answer = await pause(world)
    runs_out = f"<t:{int(world.now) + 7 * DAY}:F>"
    assert runs_out in answer
    assert runs_out in text(world.table)


async def test_everyone_is_warned_once_a_day_before(world):
    await pause(world)
    await world.wait(6 * DAY - HOUR)
    assert not warnings(world)
    await world.wait(2 * HOUR)
    [warning] = warnings(world)
    assert {user.id for user in warning.mentions} == {person.id for person in world.seated}
    await world.restart(downtime=HOUR)
    await world.wait(HOUR)
    assert [message.id for message in warnings(world)] == [warning.id]
    await world.wait(DAY)
    assert world.over
    assert not warnings(world)


async def test_any_player_extends_it_and_two_who_press_together_add_one_week(world):
    await pause(world)
    ends_at = int(world.now) + 14 * DAY
    await world.wait(6 * DAY + HOUR)
    [warning] = warnings(world)
    button = buttons(warning)["Extend a week"]
    assert f"<t:{ends_at}:F>" in private(await world.press(world.lando, "Extend", warning))
    assert f"<t:{ends_at}:F>" in private(await world.press_id(world.leia, button))
    assert "no seat" in private(await world.press(world.people[5], "Extend"))
    assert not warnings(world)
    await world.restart()
    await world.wait(7 * DAY)
    assert warnings(world)
    await world.slash(world.han, "host resume")
    assert not warnings(world)
    assert "nothing to extend" in private(await world.press_id(world.leia, button))
    assert f"<t:{int(world.now) + 7 * DAY}:F>" in private(
        await world.slash(world.han, "host pause")
    )


async def test_a_pause_reaches_no_more_than_five_weeks_ahead(world):
    await pause(world)
    for _ in range(4):
        await world.press(world.lando, "Extend")
    assert "five weeks" in private(await world.press(world.lando, "Extend"))
