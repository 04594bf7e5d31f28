"""Seasons that close by themselves."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.features.tournaments import test_tournament as tournament
from tests.support import nights
from tests.support.nights import as_host, live, recaps, scores, starts_at
from tests.support.reading import text
from tests.support.world import private

ZONE = ZoneInfo("America/New_York")
MINUTE, HOUR, DAY = 60, 3600, 86400


def closings(world, channel=None):
    return [m for m in world.public(channel) if re.search(r"Season \d+ is over", text(m))]


def is_last(message, season=1):
    return bool(re.search(rf"last night (of|planned in) season {season}", text(message)))


async def board(world, **options):
    shown = await world.slash(world.han, "leaderboard", **options or {"period": "season"})
    return shown.response


async def monthly(world, seconds_left):
    """Go to so long before the end of a month, and return that end."""
    soon = datetime.fromtimestamp(world.now + seconds_left, ZONE).replace(day=1) + timedelta(31)
    end = datetime(soon.year, soon.month, 1, tzinfo=ZONE).timestamp()
    await world.wait(end - seconds_left - world.now)
    await world.admin("timezone", zone="New York")
    await world.admin("season", closes="monthly")
    return end


async def begin(world, people=None, minutes=15):
    await nights.seat(world, people or world.people[:2], minutes=minutes)


async def play_a_hand_and_go_home(world):
    """That is enough for a night to count."""
    [thread] = nights.in_play(world)
    people = nights.seated(world, thread)
    await world.finish_hand(thread)
    await nights.press(world, people, "Go home")
    for person in people:
        await world.slash(person, "leave", thread)


async def finish(world):
    await play_a_hand_and_go_home(world)
    await world.wait(16 * MINUTE)


async def night(world):
    await begin(world)
    await finish(world)


async def test_an_admin_sets_it_once_and_sees_it_among_the_settings(world):
    assert "Seasons close** · By hand" in private(await world.admin("show"))
    assert "until an admin closes it" in text(await board(world))
    assert "Say after how many" in private(await world.admin("season", closes="nights"))
    assert "in one way" in private(await world.admin("season", closes="monthly", nights=3))
    assert not world.sql("SELECT * FROM servers")
    assert "go by UTC" in private(await world.admin("season", closes="monthly"))
    assert "after 8 more nights" in private(await world.admin("season", nights=8))
    await world.restart()
    assert "Seasons close** · After 8 nights" in private(await world.admin("show"))
    assert "no champion yet" in private(await world.admin("season"))
    assert "until an admin" in private(await world.admin("season", closes="manually"))


async def test_a_season_of_two_nights_announces_the_second_and_closes_after_its_recap(world):
    await world.admin("season", nights=2)
    office, world.channel = world.channel, world.guild.create_text_channel("nights")
    await begin(world)
    assert not is_last(live(world))
    await finish(world)
    assert not closings(world)
    assert "after 1 more night." in text(await board(world))

    await begin(world)
    assert is_last(live(world))
    world.fail("POST", f"/channels/{world.channel.id}/messages", 403, 50013, times=None)
    await finish(world)
    assert (len(recaps(world)), closings(world, office)) == (1, [])
    world.mend()
    await world.wait(15 * MINUTE)
    [closed] = closings(world)
    assert closed.id > recaps(world)[-1].id
    [(champion, *_), *_] = world.sql("SELECT user_id FROM season_titles")
    name = next(person.name for person in world.people if person.id == champion)
    assert name in text(closed).partition("the title")[0]
    assert len(scores(closed)) == 2
    for message, label in (closed, "All standings"), (recaps(world)[-1], "Season"):
        assert scores((await world.press(world.leia, label, message)).response) == scores(closed)
    assert "Season 2" in text(await board(world))
    assert "after 2 more nights" in text(await board(world))
    await world.restart(clean=False)
    assert len(closings(world)) == 1


async def test_the_last_night_passes_on_when_it_is_empty_or_skipped_or_the_setting_changes(world):
    await world.admin("timezone", zone="New York")
    await nights.plan(world, "in 3 hours", weekly=True)
    for setting, last in ({"nights": 1}, True), ({"closes": "manually"}, False):
        await world.admin("season", **setting)
        assert is_last(live(world)) == last
    await world.admin("season", nights=1)
    await world.wait(6 * HOUR)  # Nobody comes.
    await world.restart(7 * DAY)  # The next is skipped.
    await world.wait(12 * MINUTE)
    assert starts_at(world) > world.now
    assert [m.id for m in world.public() if is_last(m)] == [live(world).id]
    assert not world.sql("SELECT * FROM seasons")
    await world.admin("season", nights=2)
    assert not is_last(live(world))


async def test_a_season_that_is_already_too_long_gets_one_more_night(world):
    await night(world)
    assert "after 1 more night." in private(await world.admin("season", nights=1))
    await nights.plan(world, "in 3 hours")
    assert is_last(live(world))
    assert not world.sql("SELECT * FROM seasons")
    await world.press(world.boss, "Close the season", (await world.admin("season")).response)
    assert is_last(live(world), season=2)
    assert len(closings(world)) == 1


async def test_the_last_night_of_a_month_follows_the_plans(world):
    await monthly(world, 10 * DAY)
    await nights.plan(world, "in 3 hours", weekly=True)
    assert not is_last(live(world))
    await world.wait(6 * HOUR)
    assert is_last(live(world))

    home, world.channel = world.channel, world.guild.create_text_channel("extra")
    await nights.plan(world, "in 8 days")
    assert is_last(live(world))
    assert not any(map(is_last, world.public(home)))
    await world.type_in(world.han, await as_host(world, "Move"), "in 11 days")
    assert any(map(is_last, world.public(home)))


async def test_a_month_closes_at_the_servers_midnight_and_an_empty_one_does_not(world):
    end = await monthly(world, HOUR)
    await night(world)
    assert f"closes on <t:{int(end) - MINUTE}:F>" in text(await board(world))
    await world.wait(end - world.now - 5)
    assert not closings(world)
    await world.wait(10)
    assert len(closings(world)) == 1
    await world.wait(32 * DAY)
    assert len(closings(world)) == len(world.sql("SELECT * FROM seasons")) == 1


async def test_a_change_of_time_zone_moves_the_closing(world):
    await monthly(world, 2 * HOUR)
    await night(world)
    await world.admin("timezone", zone="Halifax")  # an hour ahead
    assert not closings(world)
    await world.wait(HOUR)
    assert len(closings(world)) == 1


async def test_a_night_under_way_at_midnight_is_in_the_season_and_what_follows_is_not(world):
    end = await monthly(world, HOUR)
    await night(world)
    await world.wait(end - world.now - 10 * MINUTE)
    await begin(world, world.people[2:4], minutes=90)
    await play_a_hand_and_go_home(world)
    home, world.channel = world.channel, world.guild.create_text_channel("cup")
    await world.wait(end - world.now + MINUTE)
    await tournament.sign_up(world, 2, **nights.QUICK)
    await world.press(world.han, "Start", tournament.bracket(world))
    await tournament.sit(world, world.threads[-1])
    await world.finish_hand(world.threads[-1])
    await world.slash(world.lando, "leave", world.threads[-1])
    await world.wait(MINUTE)
    world.channel = home
    assert is_last(live(world))
    await world.wait(2 * HOUR)
    [closed] = closings(world)
    assert set(scores(closed)) == {person.name for person in world.people[:4]}
    assert set(scores(await board(world))) == {"Han", "Lando"}


@pytest.mark.parametrize("fault", ["closing", "noting the post", "answer"])
async def test_downtime_over_the_months_end_and_a_crash_post_it_once(world, fault):
    await monthly(world, HOUR)
    await night(world)
    write = {"closing": "INSERT ON season_titles", "noting the post": "UPDATE ON seasons"}
    if fault in write:
        world.sql(f"CREATE TRIGGER jam BEFORE {write[fault]} BEGIN SELECT RAISE(FAIL, 'jam'); END")
    await world.restart(DAY, False, world.lose_answer if fault == "answer" else None)
    await world.wait(5 * MINUTE)
    assert len(closings(world)) == (fault != "closing")
    world.sql("DROP TRIGGER IF EXISTS jam")
    world.mend()
    await world.restart(HOUR, clean=False)
    await world.wait(MINUTE)
    [closed] = closings(world)
    assert "the title" in text(closed)
    assert world.sql("SELECT number, post_in FROM seasons") == [(1, None)]


async def test_a_closing_whose_channel_is_gone_goes_where_the_setting_was_made(world):
    await monthly(world, HOUR)
    office, world.channel = world.channel, world.guild.create_text_channel("nights")
    await night(world)
    world.delete_channel()
    await world.wait(HOUR)
    assert len(closings(world, office)) == 1


@pytest.mark.parametrize(("days", "posts"), [(1, 1), (18, 0)])
async def test_a_refused_closing_is_tried_for_two_weeks_and_its_result_is_kept(world, days, posts):
    await monthly(world, HOUR)
    await night(world)
    await world.overwrite(send_messages=False)
    await world.wait(days * DAY)
    assert not closings(world)
    await world.overwrite()
    await world.wait(DAY)
    assert len(closings(world)) == posts
    assert "the title" in text(await board(world, past="season:1"))


async def test_a_refused_closing_does_not_hold_up_the_next_last_night(world):
    await monthly(world, HOUR)
    await night(world)
    await world.overwrite(send_messages=False)
    await world.wait(5 * DAY)
    world.channel = world.guild.create_text_channel("nights")
    await nights.plan(world, "in 3 hours")
    assert is_last(live(world), season=2)
    assert len(closings(world)) == 1
