"""Slow tables, played from DMs."""

import random

from tests.support import look, reading, saved
from tests.support.reading import buttons, text
from tests.support.world import private

HOUR, DAY = 60 * 60, 24 * 60 * 60


async def slow_table(world, name="sabacc", **options):
    """Han against Lando. In Spike, Lando is first to move."""
    if name != world.channel.name:
        world.channel = world.guild.create_text_channel(name)
        await world.env.settle()
    await world.deal(2, **{"turn_seconds": DAY} | options)
    return world.channel


def dm_from(world, person, channel=None):
    """A player has one for each table."""
    named = f"<#{(channel or world.channel).id}>, Cantina"
    [message] = [m for m in world.dms(person) if named in m.content]
    return message


async def test_a_slow_lobby_has_days_to_fill(world):
    await world.lobby(1, turn_seconds=DAY)
    assert "24 hours a move" in text(world.table)
    assert " min" not in text(world.table)
    await world.wait(5 * DAY)
    await world.press(world.lando, "Join")
    await world.wait(6 * DAY - 60)
    assert look.seated(world.table) == ["Han", "Lando"]
    await world.wait(120)
    assert look.closed_for(world.table) == "idle"


async def test_three_slow_tables_are_played_out_from_dms_alone(world):
    chance = random.Random(4)
    channels = [
        await slow_table(world, "spike"),
        await slow_table(world, "kessel", variant="kessel", rules={"max_rounds": 2}),
        await slow_table(world, "shift", variant="coruscant-shift"),
    ]
    seen = set()
    for hour in range(200):
        if not world.sql("SELECT id FROM tables WHERE live"):
            break
        await (world.restart(HOUR, clean=False) if hour == 3 else world.wait(HOUR))
        for table in saved.tables(world.sql, "live"):
            channel = next(channel for channel in channels if channel.id == table.channel_id)
            seat = table.match.waiting_on[0]
            person = world.seated[seat]
            message = dm_from(world, person, channel)
            assert message.id not in seen, "only a new message notifies"
            assert message.content.startswith(f"**Your move.** {table.rules.kind.name}")
            assert look.cards(message) == [c.label for c in table.match.view(seat).hand.cards]
            seen.add(message.id)
            await world.move_on(person.user, message, chance)
    for table in saved.tables(world.sql):
        assert table.phase == "finished"
        assert "timeout" not in [event.kind for event in saved.events(world.sql, table)]
    await world.wait(HOUR)
    for channel in channels:
        standings = look.places(world.table_in(channel))
        assert len(standings) == 2
        for person in world.seated:
            assert look.is_final(dm_from(world, person, channel))


async def test_a_warning_comes_before_the_time_is_up_and_a_timeout_is_told(world):
    await slow_table(world)
    first = dm_from(world, world.lando)
    await world.wait(DAY - HOUR - 60)
    await world.restart()
    assert dm_from(world, world.lando).id == first.id
    await world.wait(120)
    warning = dm_from(world, world.lando)
    assert warning.id != first.id
    assert look.is_late_warning(warning)
    assert "check" in reading.offered(warning)
    await world.wait(HOUR)
    assert not reading.moves(dm_from(world, world.lando))
    assert "Time ran out" in dm_from(world, world.lando).content
    assert look.is_on_turn(dm_from(world, world.han))


async def test_a_dm_that_a_release_sent_is_at_most_edited(world):
    await slow_table(world)
    sent = [dm_from(world, person).id for person in world.seated]
    as_released = "UPDATE boards SET record = json_set(record, '$.format', 2)"
    await world.restart(meanwhile=lambda: world.sql(as_released))
    await world.wait(HOUR)
    assert [dm_from(world, person).id for person in world.seated] == sent


async def test_hand_lists_the_tables_that_wait_for_you_first(world):
    waiting = await slow_table(world, "waiting")
    await world.press(world.lando, "Check")
    later = await slow_table(world, "later")
    sooner = await slow_table(world, "sooner", turn_seconds=HOUR)
    listed = await world.lando.user.slash("sabacc hand")
    words = private(listed)
    places = [words.index(f"<#{channel.id}>") for channel in (sooner, later, waiting)]
    assert places == sorted(places)
    assert list(buttons(listed.response)) == ["Play 1", "Play 2", "See 3"]

    await world.press(world.lando.user, "Play 2", listed.response)
    assert world.dms(world.lando)[-1].id == dm_from(world, world.lando, later).id
    await world.press(world.lando.user, "Check", dm_from(world, world.lando, later))
    assert world.awaited(later) == [world.han]
    assert world.awaited(sooner) == [world.lando]


async def test_a_typed_move_is_played_only_where_it_cannot_be_mistaken(world, monkeypatch):
    monkeypatch.setenv("SABACC_DROID_PAUSE", "60")
    await world.restart()
    first, second = await slow_table(world, "first"), await slow_table(world, "second")
    lando = world.lando.user
    assert "several tables" in private(await lando.slash("sabacc fold"))
    await world.press(lando, "Check", dm_from(world, world.lando, first))
    await lando.slash("sabacc start")
    await world.press(lando, "Deal", world.dms(world.lando)[-1])
    assert "several tables" in private(await lando.slash("sabacc fold"))
    for label in ("More", "End match", "End it"):
        await world.press(lando, label, world.dms(world.lando)[-1])
    await lando.slash("sabacc bet", amount="check")
    assert world.awaited(second) == [world.han]


async def test_with_dms_off_or_closed_the_channel_still_pings(world):
    await world.slash(world.lando, "dms", enabled=False)
    await slow_table(world)
    await world.wait(DAY - HOUR + 60)
    assert not world.dms(world.lando)
    assert look.is_late_warning(world.reminders[-1])

    world.fail("POST", f"/channels/{world.han.user.dm_channel.id}/messages", 403, 50007, None)
    await world.press(world.lando, "Check")
    await world.wait(HOUR)
    assert f"<@{world.han.id}>" in world.reminders[-1].content
    world.mend()
    await world.wait(DAY - 2 * HOUR + 60)
    assert "Your move" not in dm_from(world, world.han).content

    await world.slash(world.lando, "dms", enabled=True)
    await world.check_round()
    await world.press(world.han, "Stand")
    await world.wait(HOUR)
    assert look.is_on_turn(dm_from(world, world.lando))


async def test_a_dm_tells_of_the_showdown_that_its_player_missed(world):
    await slow_table(world)
    await world.finish_hand()
    await world.restart(HOUR)
    for person in world.seated:
        await person.user.slash("sabacc hand")
        assert "wins hand 1" in text(dm_from(world, person))


async def test_a_fast_tables_hand_in_a_dm_names_the_table(world):
    await world.deal(2)
    assert f"<#{world.channel.id}>, Cantina" in private(await world.han.user.slash("sabacc hand"))


async def test_an_away_player_is_told_once_and_comes_back_from_the_dm(world):
    await slow_table(world, variant="kessel", rules={"tokens": "off"})
    absent, present = world.on_turn, next(p for p in world.seated if p != world.on_turn)
    await world.wait(DAY + 1)
    await world.press(present, "Stand")
    await world.wait(DAY + 1)
    told = dm_from(world, absent)
    assert "You are away" in text(told)
    await world.wait(HOUR)
    assert dm_from(world, absent).id == told.id
    await world.press(absent.user, "I'm back", told)
    assert not look.is_away(world.table, absent.name)


async def test_a_forgotten_player_gets_no_more_dms(world):
    await world.deal(3, turn_seconds=DAY)
    await world.forget(world.lando)
    sent = [message.id for message in world.dms(world.lando)]
    await world.wait(DAY)
    await world.slash(world.han, "host end")
    await world.wait(HOUR)
    assert [message.id for message in world.dms(world.lando)] == sent
    assert str(world.lando.id) not in world.dump()


async def test_a_slow_table_keeps_its_channel_on_holiday_and_for_three_turns_if_deserted(world):
    await slow_table(world)
    await world.slash(world.han, "host pause")
    await world.wait(6 * DAY + 60)
    assert "already has a table" in private(await world.slash(world.leia, "start"))
    assert "Extend a week" in buttons(world.dms(world.lando)[-1])
    await world.slash(world.han, "host resume")
    await world.wait(4 * DAY + 60)
    assert world.record.reason == "away"
    free_at = int(world.record.since) + 3 * DAY
    promised = f"<t:{free_at}:R>"
    assert f"replace this table {promised}" in text(world.table)
    await world.wait(free_at - world.now - 60)
    assert promised in private(await world.slash(world.leia, "start"))
    await world.wait(61)
    await world.slash(world.leia, "start")
    assert look.host(world.table) == "Leia"


async def test_a_dm_is_current_and_an_order_from_an_old_one_is_never_played_at_once(world):
    await world.deal(2, turn_seconds=DAY)
    [waiting] = world.dms(world.han)
    order = buttons(waiting)["Check or fold"]
    await world.slash(world.lando, "bet", amount="20")
    [current] = world.dms(world.han)
    assert "20 to call" in text(current)
    await world.hand(world.han)
    assert "I have not played that" in private(await world.press_id(world.han, order))
    assert "fold" not in world.kinds()
    assert not world.record.match.state.orders.get(0)


async def test_history_in_the_dm_tells_the_slow_match_that_has_just_ended(world):
    await world.deal(2, turn_seconds=DAY)
    await world.slash(world.lando, "leave")
    told = await world.han.user.slash("sabacc history")
    assert "deals hand 1" in private(told)
    assert "none of yours" in private(await world.leia.user.slash("sabacc history"))
