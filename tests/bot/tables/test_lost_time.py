"""A clock counts only time in which its people could have acted."""

from datetime import timedelta

import discord
import pytest

from bot.app import SabaccBot
from tests.bot.features.tournaments import test_tournament as tournaments
from tests.support import look, nights
from tests.support.reading import buttons, text

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60


async def failing(world, seconds):
    world.fail("*", "/*", 503, times=None)
    await world.wait(seconds)
    world.mend()


async def cut_off(world, seconds):
    await world.gateway("disconnect")
    await world.wait(seconds)
    await world.gateway("resumed")


async def stopped(world, seconds):
    await world.restart(downtime=seconds)


async def killed(world, seconds):
    await world.restart(downtime=seconds, clean=False)


any_outage = pytest.mark.parametrize("outage", [failing, cut_off, stopped, killed])


@pytest.fixture
def machine(monkeypatch):
    """The clock of the bot's machine. Its `ahead` is in seconds."""

    class Machine:
        ahead = 0

    true_time = discord.utils.utcnow
    monkeypatch.setattr(
        "discord.utils.utcnow", lambda: true_time() + timedelta(seconds=Machine.ahead)
    )
    return Machine


@any_outage
async def test_a_finals_check_in_waits(world, outage):
    [final] = await tournaments.start(world, 4)
    await world.press(world.han, "Join", world.table_in(final))
    await outage(world, 6 * MINUTE)
    await world.wait(4 * MINUTE)
    assert not tournaments.podiums(world)
    assert not world.sql("SELECT * FROM contests")
    for person in world.people[1:4]:
        await world.press(person, "Join", world.table_in(final))
    assert world.awaited(final)


async def test_an_outage_that_begins_in_a_check_ins_last_seconds_is_noticed(world):
    [final] = await tournaments.start(world, 4)
    await world.press(world.han, "Join", world.table_in(final))
    await world.wait(5 * MINUTE - 6)
    await failing(world, 10)
    await world.wait(MINUTE)
    assert look.is_lobby(world.table_in(final))


@any_outage
async def test_a_lobby_waits_and_still_closes_in_the_end(world, outage):
    await world.lobby()
    await world.wait(10 * MINUTE)
    await outage(world, 40 * MINUTE)
    await world.wait(19 * MINUTE)
    assert world.record.phase == "lobby"
    await world.wait(13 * MINUTE)
    assert look.closed_for(world.table) == "idle"


@any_outage
async def test_a_nights_break_waits_and_nobody_loses_their_seat(world, outage):
    [thread] = await nights.open_tables(world, world.people[:3])
    await outage(world, 70)
    assert world.tables()[-1].game is None
    await world.wait(MINUTE)
    assert "Sitting out" not in text(nights.live(world))
    assert nights.seated(world, thread) == world.awaited(thread) == world.people[:3]


@any_outage
async def test_a_night_whose_start_was_lost_is_skipped_and_says_so(world, outage):
    await nights.plan(world, "in 20 minutes")
    await nights.press(world, world.people[:3], "Going")
    await world.wait(18 * MINUTE)
    await outage(world, 80 * MINUTE)
    await world.wait(2 * MINUTE)
    assert not [notice for notice in nights.notices(world) if "is starting" in notice]
    assert "It is skipped" in nights.notices(world)[-1]
    assert "Skipped" in text(nights.live(world))


@any_outage
async def test_a_night_that_starts_late_runs_its_length(world, outage):
    await nights.plan(world, "in 20 minutes", minutes=30)
    await nights.press(world, world.people[:3], "Going")
    await world.wait(18 * MINUTE)
    await outage(world, 25 * MINUTE)
    await world.wait(MINUTE)
    assert "starting late" in nights.notices(world)[-1]
    await world.wait(13 * MINUTE)
    assert "Sit down" in buttons(nights.live(world))


@any_outage
async def test_a_night_under_way_gets_its_time_back(world, outage):
    await nights.seat(world, world.people[:3], minutes=60)
    await nights.play_all(world)
    await outage(world, 70 * MINUTE)
    await world.wait(MINUTE)
    assert "gets that time back" in nights.notices(world)[-1]
    await world.wait(40 * MINUTE)
    assert "Sit down" in buttons(nights.live(world))
    await world.wait(25 * MINUTE)
    assert len(nights.recaps(world)) == 1


@any_outage
async def test_a_days_turn_gets_back_what_it_lost_and_pings_no_more_for_it(world, outage):
    await world.slash(world.lando, "dms", enabled=False)
    await world.deal(2, turn_seconds=DAY)
    await world.wait(2 * MINUTE)
    [ping] = world.reminders
    await outage(world, 23 * HOUR + 48 * MINUTE)
    await world.wait(2 * MINUTE)
    deadline = look.deadline(world.table)
    assert 23 * HOUR + 50 * MINUTE <= deadline - world.now <= DAY
    assert [(m.id, f"<t:{deadline}:" in m.content) for m in world.reminders] == [(ping.id, True)]
    await world.wait(deadline - world.now - MINUTE)
    assert "timeout" not in world.kinds()
    await world.wait(2 * MINUTE)
    assert "timeout" in world.kinds()


async def test_time_that_was_theirs_is_not_given_back(world):
    await world.deal(2, turn_seconds=DAY)
    await world.wait(20 * HOUR)
    await stopped(world, 2 * HOUR)
    assert look.deadline(world.table) - world.now == pytest.approx(4 * HOUR, abs=5)


async def test_lost_time_adds_up_over_restarts(world):
    await world.deal(2, turn_seconds=DAY)
    before = look.deadline(world.table)
    for _ in range(6):
        await stopped(world, 10 * MINUTE)
        await world.wait(HOUR)
    assert look.deadline(world.table) - before == pytest.approx(HOUR, abs=10)


async def test_a_step_in_the_machines_clock_times_nobody_out(world, machine):
    await world.deal(2)
    await world.wait(10)
    machine.ahead = HOUR
    await world.wait(75)
    assert "timeout" not in world.kinds()
    await world.wait(10)
    assert "timeout" in world.kinds()


@pytest.mark.parametrize("restart", [False, True])
async def test_a_clock_that_is_a_year_ahead_deletes_and_moves_nothing(world, machine, restart):
    await world.deal(2)
    await world.play_out()
    await world.admin("timezone", zone="Europe/London")
    await nights.plan(world, "in 3 days", weekly=True)
    await world.wait(6 * HOUR)
    starts_at, saved = nights.starts_at(world), world.saved()
    machine.ahead = 365 * DAY
    if restart:
        await world.restart()
    await world.wait(2 * MINUTE)
    machine.ahead = 0
    await world.wait(15 * MINUTE)
    assert world.saved() == saved
    assert nights.starts_at(world) == starts_at
    assert not nights.notices(world)
    await world.wait(starts_at - world.now + 1)
    assert "Sit down" in buttons(nights.live(world))


async def test_a_long_downtime_is_believed_at_the_first_click(world):
    await world.deal(2, turn_seconds=DAY)
    await stopped(world, 30 * DAY)
    await world.hand(world.han)
    assert look.deadline(world.table) - world.now == pytest.approx(DAY, abs=MINUTE)


async def test_what_is_in_play_wakes_before_what_is_planned(world, monkeypatch):
    monkeypatch.setattr("bot.chat.shards.CATCH_UP_RATE", 1)
    for number, person in enumerate(world.people):
        channel = world.guild.create_text_channel(f"room-{number}")
        await world.slash(person, "night", channel, when="in 30 minutes")
        await world.slash(person, "start", channel, turn_seconds=600)
    await nights.seat(world, world.people[:3])
    await world.gateway("disconnect")
    await world.wait(20 * MINUTE)
    sent = len(world.requests)
    await world.gateway("resumed")
    await world.wait(MINUTE)
    posts = [r.path for r in world.requests[sent:] if r.method == "POST"]
    assert posts[0] == f"/channels/{world.channel.id}/messages"


async def test_a_check_in_waits_while_only_what_players_use_is_failing(world):
    [final] = await tournaments.start(world, 4)
    await world.press(world.han, "Join", world.table_in(final))
    for path in ("/channels/*", "/interactions/*", "/webhooks/*"):
        world.fail("*", path, 503, times=None)
    await world.wait(6 * MINUTE)
    world.mend()
    await world.wait(MINUTE)
    assert look.is_lobby(world.table_in(final))


@pytest.mark.parametrize("crashes_again", [False, True])
async def test_downtime_counts_though_a_request_is_answered_before_the_gateway_connects(
    world, monkeypatch, crashes_again
):
    set_up = SabaccBot.setup_hook

    async def set_up_and_hear(bot):
        await set_up(bot)
        assert await bot.services.outages.confirm()  # as when a message had yet to be shown
        await bot.services.outages.save()

    await world.lobby()
    await world.wait(10 * MINUTE)
    with monkeypatch.context() as patch:
        patch.setattr(SabaccBot, "setup_hook", set_up_and_hear)
        if crashes_again:
            patch.setattr("bot.chat.shards.Shards.connected", lambda *_: None)
        await killed(world, HOUR)
    if crashes_again:
        await killed(world, 0)
    await world.wait(19 * MINUTE)
    assert world.record.phase == "lobby"
    await world.wait(13 * MINUTE)
    assert look.closed_for(world.table) == "idle"


async def test_no_turn_runs_out_while_its_server_is_unavailable(world):
    await world.deal(2)
    await world.set_available(False)
    await world.wait(10 * MINUTE)
    await world.set_available(True)
    await world.wait(MINUTE)
    assert "timeout" not in world.kinds()
    await world.wait(MINUTE)
    assert "timeout" in world.kinds()


@pytest.mark.parametrize("refused_for", [10, 65])
async def test_a_night_gets_back_the_time_in_which_nobody_could_sit_down(world, refused_for):
    database = world.env.bot.services.database
    await nights.plan(world, minutes=60)
    await database.read("PRAGMA query_only = 1")
    await nights.press(world, [world.lando], "Sit down")
    await world.wait(refused_for * MINUTE)
    await database.read("PRAGMA query_only = 0")
    await world.wait(48 * MINUTE)  # An empty night ends when its finale would be called.
    assert not world.sql("SELECT * FROM nights WHERE done")
    await world.wait(5 * MINUTE)
    assert any("Nobody came" in text(message) for message in world.public())
