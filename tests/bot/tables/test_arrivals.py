"""A slow table's host hears who has joined."""

import pytest

DAY = 86400


def pings(world):
    return [m for m in world.public() if world.han.id in [user.id for user in m.mentions]]


async def test_those_who_join_together_are_one_dm_and_nobody_is_announced_twice(world):
    await world.lobby(3, turn_seconds=DAY)
    await world.restart()
    await world.wait(60)
    [notice] = world.dms(world.han)
    assert "**Lando** and **Leia** have joined" in notice.content
    assert f"<#{world.channel.id}>" in notice.content

    await world.press(world.lando, "Leave")
    await world.press(world.lando, "Join")
    await world.restart(clean=False)
    await world.wait(60)
    assert len(world.dms(world.han)) == 1

    await world.press(world.people[3], "Join")
    await world.wait(60)
    assert "**Chewie** has joined" in world.dms(world.han)[-1].content
    assert not pings(world)
    await world.forget(world.lando)
    assert str(world.lando.id) not in world.dump()


@pytest.mark.parametrize("closed", [False, True])
async def test_a_host_who_gets_no_dms_is_pinged_in_the_channel(world, closed):
    if closed:
        world.fail("POST", "/users/@me/channels", 403, 50007, times=None)
    else:
        await world.slash(world.han, "dms", enabled=False)
    await world.lobby(2, turn_seconds=DAY)
    await world.wait(600)
    [ping] = pings(world)
    assert "**Lando** has joined" in ping.content
    assert not world.dms(world.han)


async def test_a_host_who_is_watching_hears_nothing(world):
    await world.lobby(2)
    await world.wait(60)
    await world.set_rule("turn_seconds", DAY)
    await world.press(world.leia, "Join")
    await world.press(world.leia, "Leave")
    await world.wait(60)
    assert not world.dms(world.han)
    assert not pings(world)
