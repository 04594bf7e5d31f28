"""Asking last week's guests to this week's night, and everyone again after a move."""

from tests.bot.features.gatherings.test_schedule import move, pings, weekly
from tests.bot.features.nights.test_night_editing import skip_week
from tests.support.nights import as_host, live, notices, plan, press, starts_at
from tests.support.reading import buttons, text
from tests.support.world import private

HOUR, DAY = 60 * 60, 24 * 60 * 60


async def hold_one(world, people):
    """They come to a weekly night, which ends at once. Returns how many pings there have been."""
    await press(world, people, "Sit down")
    await press(world, people, "Go home")
    await as_host(world, "Last call")
    assert "Going" in buttons(live(world))
    return len(pings(world))


async def until(world, seconds_before):
    await world.wait(starts_at(world) - seconds_before - world.now + 1)


async def test_last_weeks_guests_who_have_not_answered_are_pinged_once_the_day_before(world):
    han, lando, leia, chewie, kay = world.people[:5]
    await weekly(world, "now")
    before = await hold_one(world, world.people[:5])
    await press(world, [han], "Going")
    await press(world, [lando], "Can't")
    await world.forget(kay)
    assert str(kay.id) not in world.dump()
    await until(world, DAY + HOUR)
    assert not pings(world)[before:]
    await until(world, DAY)
    await world.restart()
    assert "You came last time" in notices(world)[-1]
    assert "Going" in buttons(world.public()[-1])
    await press(world, [leia], "Going")
    await until(world, 15 * 60)
    await until(world, 0)
    assert pings(world)[before:] == [{leia.id, chewie.id}, *[{han.id, leia.id}] * 2]


async def test_reminders_stop_for_good_until_they_are_turned_on_again(world):
    han, lando = world.han, world.lando

    async def reminded():
        before = len(pings(world))
        await skip_week(world)
        await until(world, DAY)
        return pings(world)[before:]

    await weekly(world, "now")
    await hold_one(world, [han, lando])
    await until(world, DAY)
    [notice] = [m for m in world.public() if "Stop these reminders" in buttons(m)]
    answer = await world.press(lando, "Stop these reminders", notice)
    assert "Reminders are **off**" in private(answer)
    await world.restart()
    assert await reminded() == [{han.id}]
    await world.press(
        lando, "Turn reminders on", (await world.from_menu(lando, "Settings")).response
    )
    assert await reminded() == [{han.id, lando.id}]


async def test_a_move_asks_everyone_again_and_whoever_was_going_still_hears_the_start(world):
    han, lando, leia, chewie = world.people[:4]
    await plan(world, "in 2 hours")
    await press(world, [han, lando], "Going")
    await press(world, [leia, chewie], "Can't")
    await move(world, "Move", "in 5 hours")
    assert "Can you come then?" in notices(world)[-1]
    assert pings(world) == [{han.id, lando.id, leia.id, chewie.id}]
    assert "Going: 0 of" in text(live(world))
    assert "new time\nHan · Lando · Leia · Chewie" in text(live(world))
    await press(world, [leia], "Going")
    await press(world, [han], "Can't")
    assert "Going: 1 of 64**\nLeia" in text(live(world))
    assert "new time\nLando · Chewie\nCan't\nHan" in text(live(world))
    await until(world, 0)
    assert pings(world)[-1] == {lando.id, leia.id}


async def test_a_move_is_announced_beside_the_reminder_and_nobody_gets_a_fourth_ping(world):
    han, lando = world.han, world.lando
    await weekly(world, "now")
    before = await hold_one(world, [han, lando])
    await press(world, [han], "Going")
    await move(world, "Move this one", "in 5 hours")
    await world.wait(61)
    assert pings(world)[before:] == [{han.id}, {lando.id}]
    await press(world, [han, lando], "Going")
    await move(world, "Move this one", "in 6 hours")
    await press(world, [world.leia], "Going")
    await until(world, 15 * 60)
    await until(world, 0)
    everyone = {han.id, lando.id, world.leia.id}
    assert pings(world)[before + 2 :] == [{han.id, lando.id}, {world.leia.id}, everyone]
