"""Planning a night or a tournament: its announcement, its reminders and its weeks."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.bot.features.tournaments.test_tournament import bracket, invited, sign_up
from tests.support.nights import as_host, live, notices, plan, press, starts_at
from tests.support.reading import buttons, text
from tests.support.world import private

HOUR, WEEK = 60 * 60, 7 * 24 * 60 * 60


def pings(world):
    """Whom each message that the bot sent was allowed to notify."""
    sent = (r.json or {} for r in world.requests if r.method == "POST")
    allowed = [body["allowed_mentions"] for body in sent if "allowed_mentions" in body]
    assert not any(mentions["parse"] for mentions in allowed)
    found = ({*map(int, (*m.get("users", ()), *m.get("roles", ())))} for m in allowed)
    return [ids for ids in found if ids]


def events(world):
    found = world.env.backend.get_guild(world.guild.id).scheduled_events.values()
    return [(e.name, datetime.fromisoformat(e.scheduled_start_time).timestamp()) for e in found]


async def weekly(world, when="in 2 hours", **options):
    await world.admin("timezone", zone="London")
    return await plan(world, when, weekly=True, **options)


async def move(world, label, typed):
    return await world.type_in(world.han, await as_host(world, label), typed)


async def test_those_going_are_reminded_and_the_role_is_pinged_at_the_start(world):
    role = world.role("Regulars", mentionable=True)
    answer = await plan(world, "in 2 hours", role=role)
    assert starts_at(world) == pytest.approx(world.now + 2 * HOUR, abs=2)
    assert f"<t:{starts_at(world)}:F>" in private(answer)
    await press(world, world.people[:3], "Going")
    await press(world, [world.leia], "Can't")
    assert "Going: 2 of 64**\nHan · Lando" in text(live(world))
    assert "Can't\nLeia" in text(live(world))
    await world.wait(2 * HOUR - 16 * 60)
    assert not pings(world)
    await world.wait(2 * 60)
    await world.restart()
    assert pings(world) == [{world.han.id, world.lando.id}]
    await world.wait(14 * 60)
    assert pings(world)[1:] == [{world.han.id, world.lando.id, role.id}]
    assert "Sit down" in buttons(world.public()[-1])
    assert len([message for message in world.public() if message.embeds]) == 1


async def test_a_role_is_pinged_only_if_the_host_could_ping_it(world):
    locked, free = world.role("Staff"), world.role("Regulars", mentionable=True)
    await world.overwrite(mention_everyone=False)
    assert "can't ping that role yourself" in private(await plan(world, role=locked))
    assert not world.sql("SELECT * FROM nights")
    await plan(world, "in 5 minutes", role=free)
    await world.edit_role(free, mentionable=False)
    await world.wait(301)
    assert len(notices(world)) == 1
    assert not pings(world)


async def test_the_zone_is_asked_for_only_when_it_is_needed(world):
    assert "sabacc-admin timezone" in private(await plan(world, "tomorrow 8pm"))
    assert "sabacc-admin timezone" in private(await plan(world, "in 2 hours", weekly=True))
    assert "A bare 20" in private(await plan(world, "20"))
    assert "big city" in private(await world.admin("timezone", zone="EST"))
    assert not world.public()
    assert "Asia/Tokyo" in private(await world.admin("timezone", zone="tokyo"))
    await world.restart()
    await plan(world, "tomorrow 8pm")
    assert datetime.fromtimestamp(starts_at(world), ZoneInfo("Asia/Tokyo")).hour == 20


async def test_the_servers_events_follow_a_move_and_a_cancellation(world):
    await plan(world, "in 2 hours", name="Boonta Eve")
    await press(world, [world.lando], "Going")
    assert events(world) == [("Boonta Eve", starts_at(world))]
    assert "Only its host" in private(await press(world, [world.lando], "Host"))
    assert "has passed" in private(await move(world, "Move", "2 hours ago"))
    await move(world, "Move", "in 5 hours")
    assert starts_at(world) == pytest.approx(world.now + 5 * HOUR, abs=2)
    assert events(world) == [("Boonta Eve", starts_at(world))]
    await as_host(world, "Cancel", "Call it off")
    assert not events(world)
    assert ["moved" in notices(world)[0], "called off" in notices(world)[1]] == [True, True]
    assert pings(world) == [{world.lando.id}] * 2
    assert world.sql("SELECT done FROM nights") == [(1,)]


async def test_a_night_goes_on_if_it_cannot_be_listed_and_a_crash_lists_it_once(world):
    world.fail("POST", "/guilds/*/scheduled-events", 403, 50013)
    await plan(world, "in 2 hours")
    assert not events(world)
    await as_host(world, "Cancel", "Call it off")
    world.fail_writes(1)
    await plan(world, "in 3 hours")
    await world.restart(clean=False, meanwhile=world.mend)
    assert events(world) == [("Sabacc night", starts_at(world))]


@pytest.mark.parametrize(("late", "news"), [(20, "is starting late"), (40, "It is skipped")])
async def test_a_night_that_fell_due_offline_starts_late_or_is_skipped(world, late, news):
    await weekly(world)
    due = starts_at(world)
    await world.restart(2 * HOUR + late * 60)
    [notice] = notices(world)
    assert news in notice
    assert ("Sit down" if late == 20 else "Going") in buttons(live(world))
    assert late == 20 or abs(starts_at(world) - due - WEEK) <= HOUR + 60


async def test_a_night_does_not_start_while_the_gateway_is_down(world):
    await plan(world, "in 5 minutes")
    await world.gateway("disconnect")
    await world.wait(10 * 60)
    assert not notices(world)
    await world.gateway("resumed")
    assert "starting late" in notices(world)[0]


async def test_a_weekly_night_stops_after_three_in_a_row_with_nobody_there(world):
    await weekly(world, minutes=15)
    for week in range(6):
        await world.wait(starts_at(world) - world.now + 1)
        if week == 2:
            await press(world, [world.han], "Sit down")
        for _ in range(4):
            await world.wait(4 * 60)
    assert "stopped repeating" in text(live(world))
    assert world.sql("SELECT count(*), sum(done) FROM nights") == [(6, 6)]


async def test_a_host_can_move_or_skip_one_week_or_all(world):
    def clock():
        return f"{datetime.fromtimestamp(starts_at(world), ZoneInfo('Europe/London')):%H:%M}"

    await weekly(world, "tomorrow 8pm")
    await move(world, "Move this one", "tomorrow 9pm")
    assert clock() == "21:00"
    await as_host(world, "Cancel", "Skip this week")
    assert clock() == "20:00"
    assert starts_at(world) > world.now + WEEK
    await move(world, "Move every week", "tomorrow 7pm")
    await as_host(world, "Cancel", "Skip this week")
    assert clock() == "19:00"
    await as_host(world, "Cancel", "Cancel for good")
    assert not world.sql("SELECT * FROM nights WHERE NOT done")


async def test_a_weekly_night_ends_with_its_channel_or_its_forgotten_host(world):
    await weekly(world)
    await world.forget(world.han)
    assert not world.sql("SELECT * FROM nights WHERE NOT done")
    await plan(world, "in 1 hour", weekly=True)
    world.delete_channel()
    await world.wait(1)
    assert not world.sql("SELECT * FROM nights WHERE NOT done")
    assert not events(world)


async def test_a_planned_night_leaves_the_channel_to_tables_and_tournaments(world):
    await plan(world, "in 2 days")
    await press(world, [world.leia], "Going")
    await world.deal()
    assert "no seat" in private(await world.slash(world.leia, "leave"))
    await sign_up(world, 2)
    assert "Join" in buttons(bracket(world))


async def test_a_tournament_with_a_time_starts_by_itself(world):
    await sign_up(world, 3, when="in 1 hour")
    asked = await world.press(world.han, "Move", bracket(world))
    await world.type_in(world.han, asked, "in 20 days")
    assert len(events(world)) == 1
    await world.wait(20 * 24 * HOUR - 10 * 60)
    await world.wait(10 * 60 + 1)
    assert ["moved" in notices(world)[0], "starts <t" in notices(world)[1]] == [True, True]
    assert invited(world, *world.threads) == world.people[:3]


@pytest.mark.parametrize(("players", "news"), [(1, "needs 2 players"), (2, "I was offline")])
async def test_a_tournament_that_cannot_start_on_time_is_left_to_its_host(world, players, news):
    await sign_up(world, players, when="in 10 minutes")
    await (world.wait(601) if players == 1 else world.restart(HOUR))
    assert news in notices(world)[-1]
    await world.press(world.leia, "Join", bracket(world))
    await world.press(world.han, "Start", bracket(world))
    assert len(world.threads) == 1


async def test_a_host_who_alone_is_going_is_pinged_at_the_start(world):
    await plan(world, "in 5 minutes")
    await press(world, [world.han], "Going")
    await world.wait(301)
    assert pings(world) == [{world.han.id}]


async def test_a_night_that_is_moved_to_now_pings_once(world):
    await plan(world, "in 2 hours")
    await press(world, [world.lando], "Going")
    await move(world, "Move", "now")
    assert pings(world) == [{world.lando.id}]


async def test_a_tournament_that_starts_by_itself_pings_once(world):
    await sign_up(world, 2, when="in 5 minutes")
    await world.wait(301)
    assert pings(world) == [{world.han.id, world.lando.id}]


async def test_one_that_is_given_no_name_stores_none_and_shows_the_usual_one(world):
    await plan(world, "in 2 hours")
    await world.slash(world.han, "tournament")
    assert "Sabacc " not in world.dump()
    assert "🌙 Sabacc night" in text(live(world))
    assert "🏆 Sabacc tournament" in text(bracket(world))
    warning = private(await world.slash(world.han, "forget"))
    assert "You host **Sabacc night**" in warning
    assert "You host **Sabacc tournament**" in warning


async def test_a_tournament_is_not_taken_for_next_weeks_night(world):
    await weekly(world)
    await world.slash(world.han, "tournament", when="in 3 hours")
    skipped, second = starts_at(world), (await as_host(world, "Cancel")).response
    await as_host(world, "Cancel", "Skip this week")
    answer = private(await world.press(world.han, "Skip this week", second))
    assert f"The next is on <t:{skipped + WEEK}:F>" in answer
