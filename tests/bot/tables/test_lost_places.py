"""Messages, channels, permissions, players and servers that go away in mid-game."""

import pytest

from tests.support import look
from tests.support.reading import buttons, text
from tests.support.world import private

DAY = 24 * 60 * 60


def live_tables(world):
    return world.sql("SELECT count(*) FROM tables WHERE live")[0][0]


async def test_a_deleted_table_message_comes_back(world):
    await world.deal(2)
    await world.person("Mod", manage_messages=True).delete(world.table)
    await world.slash(world.lando, "bet", amount="check")
    assert world.on_turn is world.han


@pytest.mark.parametrize("in_thread", [False, True])
@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_channel_or_thread_closes_its_table(world, in_thread, while_down):
    if in_thread:
        world.channel = world.thread()
    await world.deal(2)
    await world.restart(meanwhile=world.delete_channel) if while_down else world.delete_channel()
    await world.wait(200)
    sent = len(world.requests)
    await world.wait(DAY)
    assert not live_tables(world)
    assert len(world.requests) == sent


async def test_an_archived_thread_is_woken_by_a_new_table_message(world):
    world.channel = world.thread()
    await world.deal(2, turn_seconds=1200)
    old = world.table.id
    world.fail("PATCH", f"/channels/*/messages/{old}", 400, 50083, times=None)
    await world.wait(1201)
    assert world.table.id != old
    assert world.kinds(world.lando) == ["timeout", "check"]
    assert world.current


async def test_lost_permissions_are_retried_sparingly_and_play_shows_when_they_return(world):
    await world.deal(2)
    await world.restart()
    world.fail("*", f"/channels/{world.channel.id}/*", 403, 50001, times=None)
    sent = len(world.requests)
    await world.wait(DAY)
    assert len(world.requests) - sent < 40
    assert "timeout" not in world.kinds()

    world.mend()
    await world.touch_channel()
    assert world.on_turn is world.lando
    assert look.deadline(world.table) >= world.now + 89


async def test_a_player_removed_from_the_server_holds_nobody_up(world):
    await world.deal(2, {"betting": False})
    world.guild.remove_member(world.lando)
    while not world.over:
        await (world.press(world.han, "Stand") if world.on_turn is world.han else world.wait(91))
    assert look.is_final(world.table)


def rows_of_the_server(world):
    names = ("tables", "events", "members", "boards", "rolls", "servers", "removals")
    return sum(world.sql(f"SELECT count(*) FROM {name}")[0][0] for name in names)


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_thirty_days_after_the_bot_does(world, while_down):
    await world.person("Admin", manage_guild=True).slash(
        world.channel, "sabacc-admin pictures", enabled=False
    )
    await world.slash(world.han, "roll", stamina=1)
    await world.deal(2)
    await world.restart(meanwhile=world.remove_bot) if while_down else world.remove_bot()
    await world.wait(29 * DAY)
    assert not live_tables(world)
    assert len(world.saved()) == 1
    await world.wait(2 * DAY)
    assert not rows_of_the_server(world)


async def test_a_server_that_keeps_the_bot_keeps_its_tables_for_ninety_days(world):
    await world.deal(2)
    await world.slash(world.han, "host end")
    await world.wait(89 * DAY)
    assert world.saved()
    await world.wait(2 * DAY)
    assert not rows_of_the_server(world)
    assert "long gone" in private(await world.press(world.han, "Play again"))


async def test_forget_leaves_no_trace_of_a_user_in_the_file(world):
    await world.deal(3)
    await world.slash(world.han, "host kick", player=world.leia)
    await world.slash(world.han, "host end")
    await world.slash(world.leia, "roll", stamina=1)
    await world.deal(3)
    asked = await world.slash(world.leia, "forget")
    confirm = buttons(asked.response)["Forget me"]
    assert "out of date" in private(await world.press_id(world.han, confirm))

    await world.press(world.leia, "Forget me", asked.response)

    assert "A stranger" in text(world.table)
    stored = b"".join(path.read_bytes() for path in world.database.parent.glob("test.db*"))
    for trace in (b"Leia", str(world.leia.id).encode(), world.leia.id.to_bytes(8)):
        assert trace not in stored
    assert b"Lando" in stored
    await world.play_out()
    assert look.is_final(world.table)


async def test_forged_ids_and_values_are_refused_and_change_nothing(world):
    await world.deal(2, preset="outlaws")
    far = world.thread()
    await world.slash(world.han, "start", far)
    saved = world.saved()
    table, lobby = saved[0][0], saved[1][0]
    forged = {
        "s1|nonsense": None,
        "s1|move": None,
        f"s1|explode|{table}": None,
        "s1|hand|' OR 1=1 --": None,
        f"s1|join|{lobby}": None,
        f"s1|move|{table}": None,
        f"s1|move|{table}|0|0|stand|1|2|3": None,
        f"s1|move|{table}|-1|x|stand": None,
        f"s1|move|{table}|1|0|random-tokens": None,
        f"s1|move|{table}|0|0|random-tokens|5": None,
        f"s1|amount|{table}|0|0|tokens": None,
        f"s1|order|{table}|0|on": None,
        f"s1|rules|{table}|99": None,
        "s1|roll|none|0|new": None,
        f"s1|move|{table}|0|0|tokens": ["refund", "refund", "sylop-six"],
    }
    for custom_id, values in forged.items():
        assert private(await world.press_id(world.han, custom_id, values=values))
    for action, values in (
        ("set|{}|deck", ["tarot"]),
        ("rule|{}|game", ["x"]),
        ("droid|{}|x", None),
    ):
        click = world.press_id(
            world.han, "s1|" + action.format(lobby), world.table_in(far), values, far
        )
        assert private(await click)
    assert world.saved() == saved
