from bot.tables.clock import JITTER
from tests.support import look
from tests.support.world import private

MINUTE, DAY = 60, 24 * 60 * 60


def pings(world):
    return [message for message in world.public() if message.mentions]


def timed_out_to(world, person):
    """The move that the clock has just made for someone, which the table must show."""
    *_, cause, move = world.kinds(person)
    assert cause == "timeout"
    assert world.current
    return move


async def test_a_quiet_player_is_pinged_and_the_ping_goes_when_they_move(world):
    await world.deal(2)
    await world.wait(14)
    assert not pings(world)
    await world.wait(2)
    [ping] = pings(world)
    assert look.is_reminder(ping)
    assert [user.id for user in ping.mentions] == [world.lando.id]
    await world.press(world.lando, "Check")
    assert not pings(world)


async def test_with_long_turns_the_ping_comes_at_once(world):
    await world.slash(world.lando, "dms", enabled=False)
    await world.deal(2, turn_seconds=3600)
    assert len(pings(world)) == 1


async def test_every_kind_of_prompt_times_out_to_its_default(world):
    await world.deal(2)
    await world.wait(91)
    assert timed_out_to(world, world.lando) == "check"
    assert look.timed_out(world.table, "Lando")
    assert look.last_move(world.table, "Lando") == "check"
    await world.press(world.han, "Check")
    await world.press(world.han, "Draw")
    await world.wait(91)
    assert timed_out_to(world, world.han) in ("keep", "discard")
    await world.hand(world.lando)
    await world.wait(90)
    assert timed_out_to(world, world.lando) == "stand"
    await world.slash(world.lando, "bet", amount="5")
    await world.wait(91)
    assert "Lando is the last one in" in world.posts[-1].text


async def test_an_away_player_is_played_for_until_they_click(world):
    await world.deal(2, {"betting": False})
    for _ in range(2):
        await world.press(world.han, "Stand")
        await world.wait(91)
    assert look.is_away(world.table, "Lando")
    await world.press(world.han, "Stand")
    assert look.hand_number(world.table) == 2
    assert world.on_turn is world.han

    await world.hand(world.lando)
    await world.press(world.han, "Stand")
    assert not any(look.is_away(world.table, name) for name in ("Han", "Lando"))
    assert world.on_turn is world.lando


async def everyone_wanders_off(world):
    await world.deal(2)
    await world.wait(4 * 90 + 1)
    assert look.paused_for(world.table) == "away"


async def test_a_table_where_everyone_is_away_pauses_until_someone_is_back(world):
    await everyone_wanders_off(world)
    await world.press(world.lando, "I'm back")
    assert world.on_turn is world.lando
    assert look.deadline(world.table) == int(world.now) + 90


async def test_anyone_may_replace_a_table_paused_for_a_quarter_of_an_hour(world):
    await everyone_wanders_off(world)
    assert "paused table" in private(await world.slash(world.leia, "start"))
    await world.wait(15 * MINUTE)
    await world.slash(world.leia, "start")
    assert look.host(world.table) == "Leia"
    old, _ = filter(look.is_table, world.public())
    assert look.closed_for(old) == "replaced"


async def test_a_paused_table_closes_after_a_week(world):
    await everyone_wanders_off(world)
    await world.wait(7 * DAY - MINUTE)
    assert not world.over
    await world.wait(2 * MINUTE)
    assert world.over


async def test_an_idle_lobby_closes(world):
    await world.lobby()
    await world.wait(30 * MINUTE + 1)
    assert look.closed_for(world.table) == "idle"


async def test_a_late_deal_and_hours_of_play(world):
    await world.lobby(turn_seconds=3 * 3600)
    await world.wait(20 * MINUTE)
    await world.press(world.han, "Deal")
    first = world.table.id
    await world.hand(world.han)
    await world.wait(70 * MINUTE)
    await world.slash(world.lando, "bet", amount="check")
    assert world.table.id != first
    await world.wait(70 * MINUTE)
    await world.play_out()
    assert look.is_final(world.table)


async def test_a_deadline_that_lapsed_in_downtime_is_extended(world):
    await world.deal(2)
    check = look.button_id(world.table, "Check")
    await world.restart(downtime=10 * MINUTE)
    await world.wait(1)
    assert "timeout" not in world.kinds()
    assert world.current
    assert world.now + 88 <= look.deadline(world.table) <= world.now + 100
    await world.press_id(world.lando, check)
    assert look.last_move(world.table, "Lando") == "check"


async def test_other_deadlines_stand_and_a_restart_sends_nothing(world):
    await world.deal(2)
    await world.wait(20)
    before, sent = look.deadline(world.table), len(world.requests)
    await world.restart(downtime=10)
    assert {request.method for request in world.requests[sent:]} <= {"GET"}
    assert look.deadline(world.table) == before
    await world.wait(61)
    assert timed_out_to(world, world.lando) == "check"


async def test_a_post_that_was_never_shown_appears_after_a_restart(world):
    await world.deal(2)
    world.fail("*", f"/channels/{world.channel.id}/*", 503, times=None)
    world.fail("PATCH", "/webhooks/*", 503, times=None)
    await world.slash(world.lando, "fold")
    assert not world.posts
    world.mend()
    await world.restart(clean=False)
    assert [(post.kind, post.hand) for post in world.posts] == [("walkover", 1)]
    assert look.hand_number(world.table) == 2


async def test_no_clock_runs_while_the_gateway_is_down(world):
    await world.deal(2)
    await world.gateway("disconnect")
    await world.wait(10 * MINUTE)
    await world.gateway("resumed")
    assert "timeout" not in world.kinds()
    assert world.current
    await world.wait(101)
    assert timed_out_to(world, world.lando) == "check"


async def test_the_next_move_after_an_outage_is_shown_at_once(world):
    await world.deal(2, turn_seconds=250)
    world.fail("*", "/*", 503, times=None)
    await world.wait(450)
    world.mend()
    await world.slash(world.lando, "bet", amount="5")
    assert world.on_turn is world.han
    left = look.deadline(world.table) - world.now
    assert 249 <= left <= 250 + JITTER
    await world.wait(left + 1)
    assert timed_out_to(world, world.han) == "fold"


async def test_an_ending_that_could_not_be_shown_is_shown_after_a_restart(world):
    await world.lobby()
    world.fail("*", "/channels/*", 503, times=None)
    await world.wait(60 * MINUTE)
    assert not world.over
    world.mend()
    await world.restart()
    assert world.over
