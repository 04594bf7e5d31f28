"""A user's own settings."""

from tests.support.world import private


async def toggle(world):
    return private(await world.slash(world.han, "dms"))


async def test_they_outlast_a_restart_and_go_when_the_user_is_forgotten(world):
    assert "DMs are off" in await toggle(world)
    await world.restart()
    assert "DMs are on" in await toggle(world)
    assert "DMs are off" in await toggle(world)
    await world.forget(world.han)
    assert not world.sql("SELECT * FROM users")
    assert "DMs are off" in await toggle(world)


async def test_a_damaged_record_gives_way_to_the_defaults(world):
    await toggle(world)
    await world.restart(meanwhile=lambda: world.sql("UPDATE users SET record = '{'"))
    assert "DMs are off" in await toggle(world)


async def test_they_still_hold_if_they_could_not_be_deleted(world):
    assert "DMs are off" in await toggle(world)
    world.sql("CREATE TRIGGER stuck BEFORE DELETE ON users BEGIN SELECT RAISE(ABORT, 'no'); END")
    await world.forget(world.han)
    assert "DMs are on" in await toggle(world)
