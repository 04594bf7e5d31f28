"""A user's own settings."""

from tests.support import look
from tests.support.reading import buttons, last_row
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


async def test_the_settings_page_switches_dms_and_the_view(world):
    page = (await world.from_menu(world.han, "Settings")).response
    assert "Server settings" not in buttons(page)
    for label in ("Turn DMs off", "Text view"):
        page = (await world.press(world.han, label, page)).response
    assert list(buttons(page)) == ["Pictures", "Turn DMs on", "Turn reminders off", "Back"]
    await world.deal(2)
    assert world.dms(world.lando) and not world.dms(world.han)
    assert world.uploads(await world.hand(world.lando))
    assert not world.uploads(await world.hand(world.han))


async def test_more_switches_the_view_and_shows_the_panel_at_once(world):
    await world.deal(2)
    for label, drawn in ("Text view", False), ("Pictures", True):
        page = await world.more(world.on_turn)
        assert last_row(page) == ["Back", label]
        panel = (await world.press(world.on_turn, label, page)).response
        assert look.is_hand(panel) and bool(world.uploads(panel)) == drawn
    await world.admin("pictures", enabled=False)
    assert not {"Text view", "Pictures"} & set(buttons(await world.more(world.on_turn)))
