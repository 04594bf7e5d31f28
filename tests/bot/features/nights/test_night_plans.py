"""Changing a night's plans: moving it, starting early, and who hosts and hears of it."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.bot.features.gatherings.test_schedule import events, move, pings, weekly
from tests.support import nights
from tests.support.nights import as_host, live, notices, plan, press, starts_at
from tests.support.reading import buttons, text
from tests.support.world import private

HOUR, DAY = 60 * 60, 24 * 60 * 60


def on_the_clocks(world, zone):
    return f"{datetime.fromtimestamp(starts_at(world), ZoneInfo(zone)):%a %d %H:%M}"


async def test_a_range_sets_the_length_and_every_makes_it_weekly(world):
    await world.admin("timezone", zone="Barcelona")
    assert "Leave `minutes` out" in private(await plan(world, "friday 7-9pm", minutes=60))
    assert "lasts 15 to 360" in private(await plan(world, "friday 9am-9pm"))
    for typed in ("friday 7-9pm", "every friday 8pm"):
        assert "only its start" in private(await world.slash(world.han, "tournament", when=typed))
    answer = private(await plan(world, "every friday 7:30-10pm"))
    assert "Every week" in answer
    assert "150 minutes" in answer
    assert on_the_clocks(world, "Europe/Madrid") == "Fri 02 19:30"
    await move(world, "Move every week", "saturday 8-9pm")
    assert "for 60 minutes" in text(live(world))


async def test_no_night_is_planned_moved_or_started_onto_another(world):
    await weekly(world, "friday 8pm", name="Fridays")
    for typed, repeats in (("16 jan 9pm", False), ("2 jan 7pm", True)):
        assert "**Fridays**" in private(await plan(world, typed, weekly=repeats))
    await plan(world, "10 jan 8pm", name="Once")
    assert "**Once**" in private(await plan(world, "3 jan 8pm", weekly=True))
    before = starts_at(world)
    assert "**Fridays**" in private(await move(world, "Move", "23 jan 8:30pm"))
    assert starts_at(world) == before
    await plan(world, "now", name="Tonight")
    await plan(world, "in 3 hours", name="Later")
    assert "**Tonight**" in private(await as_host(world, "Start now"))
    assert world.sql("SELECT count(*) FROM nights") == [(4,)]


async def test_a_week_that_would_clash_is_left_out_and_its_host_is_told(world, monkeypatch):
    await weekly(world, "friday 8pm")
    first = live(world)
    with monkeypatch.context() as patch:  # as an earlier release allowed
        patch.setattr("bot.features.nights.clashes.clash", lambda *_: None)
        await plan(world, "9 jan 8pm", name="Once")
    page = (await world.press(world.han, "Host", first)).response
    await world.press(world.han, "Skip", (await world.press(world.han, "Cancel", page)).response)
    assert on_the_clocks(world, "Europe/London") == "Fri 16 20:00"
    assert "misses a week" in notices(world)[-1]
    assert pings(world)[-1] == {world.han.id}


async def test_a_weekly_night_keeps_its_own_zone_when_it_moves(world):
    await weekly(world, "friday 8pm Tokyo")
    await move(world, "Move every week", "saturday 9pm")
    assert on_the_clocks(world, "Asia/Tokyo") == "Sat 03 21:00"
    assert "Asia/Tokyo" in text(live(world))


@pytest.mark.parametrize("scope", ["Move this one", "Move every week"])
async def test_a_move_past_next_week_asks_first(world, scope):
    await weekly(world, "friday 8pm")
    before = starts_at(world)
    asked = await move(world, scope, "14 jan 8pm")
    assert f"<t:{before + 7 * DAY}:F>" in private(asked)
    assert starts_at(world) == before
    await world.press(world.han, "Move it anyway", asked.response)
    assert on_the_clocks(world, "Europe/London") == "Wed 14 20:00"
    await as_host(world, "Cancel", "Skip this week")
    following = "Fri 09 20:00" if scope == "Move this one" else "Wed 21 20:00"
    assert on_the_clocks(world, "Europe/London") == following


async def test_starting_a_distant_night_now_is_confirmed(world):
    await plan(world, "in 24 days")
    asked = await as_host(world, "Start now")
    assert "Going" in buttons(live(world))
    await world.press(world.han, "Start it now", asked.response)
    assert "Sit down" in buttons(live(world))


async def test_a_second_prompt_to_skip_is_told_what_is_true(world):
    await weekly(world, "friday 8pm")
    skipped, card = starts_at(world), live(world).id
    second = (await as_host(world, "Cancel")).response
    await as_host(world, "Cancel", "Skip this week")
    answer = private(await world.press(world.han, "Skip this week", second))
    assert f"has been called off. The next is on <t:{skipped + 7 * DAY}:F>" in answer
    assert starts_at(world) == skipped + 7 * DAY
    assert f"<t:{skipped}:F>" in next(text(m) for m in world.public() if m.id == card)


async def test_a_host_who_would_be_forgotten_is_told_who_takes_over_and_so_is_the_heir(world):
    await weekly(world, "friday 8pm")
    await press(world, [world.lando], "Can't")
    assert "called off for good" in private(await world.slash(world.han, "forget"))
    await press(world, [world.leia], "Going")
    assert "**Leia** will become its host" in private(await world.slash(world.han, "forget"))
    await world.forget(world.han)
    await world.restart()
    assert "hosted by Leia" in text(live(world))
    assert pings(world) == [{world.leia.id}]


async def test_those_interested_in_the_event_are_told_as_those_going_are(world):
    await plan(world, "in 2 hours")
    [event] = world.env.backend.get_guild(world.guild.id).scheduled_events.values()
    event.user_ids.update((world.lando.id, world.leia.id))
    await press(world, [world.leia], "Can't")
    await world.wait(2 * HOUR - 10 * 60)
    await as_host(world, "Cancel", "Call it off")
    assert pings(world) == [{world.lando.id}] * 2
    assert not events(world)


@pytest.mark.parametrize("at_first", [True, False])
async def test_a_night_in_a_private_channel_has_no_event(world, at_first):
    if not at_first:
        await plan(world, "in 2 hours")
        assert events(world)
    await world.make_private(world.han)
    if at_first:
        await plan(world, "in 2 hours")
    assert "Going" in buttons(live(world))
    assert not events(world)


async def test_a_deleted_message_comes_back_and_ever_more_slowly(world):
    async def delete():
        world.env.backend.delete_message(world.channel.id, live(world).id)
        await world.wait(1)
        return any("Sit down" in buttons(message) for message in world.public())

    await plan(world)
    assert await delete()
    assert not await delete()
    await world.wait(15)
    await nights.press(world, [world.han], "Sit down")


async def test_lost_time_never_runs_one_night_into_the_next(world):
    await nights.seat(world, world.people[:2], minutes=60)
    await plan(world, "in 61 minutes")
    await world.restart(downtime=40 * 60)
    await world.wait(22 * 60)
    assert sum("Sit down" in buttons(message) for message in world.public()) == 1


@pytest.mark.parametrize(
    ("planned", "typed", "moved"),
    [
        ("saturday 8pm", "9pm", "Sat 03 21:00"),
        ("saturday 8pm", "7am", "Sat 03 07:00"),
        ("saturday 11pm", "1am", "Sun 04 01:00"),
        ("sunday 1am", "11pm", "Sat 03 23:00"),
        ("saturday 8pm", "tomorrow 9pm", "Fri 02 21:00"),
    ],
)
async def test_a_move_that_names_no_day_keeps_the_nights_own(world, planned, typed, moved):
    await world.admin("timezone", zone="London")
    await plan(world, planned, weekly=True)
    await move(world, "Move every week", typed)
    assert on_the_clocks(world, "Europe/London") == moved


async def test_those_interested_are_told_when_a_forgotten_hosts_night_is_called_off(world):
    await plan(world, "in 2 hours")
    [event] = world.env.backend.get_guild(world.guild.id).scheduled_events.values()
    event.user_ids.add(world.lando.id)
    await world.forget(world.han)
    assert pings(world) == [{world.lando.id}]
    assert not events(world)
    assert str(world.han.id) not in world.dump()
