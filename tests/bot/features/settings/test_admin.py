import re

from tests.support import look, saved
from tests.support.world import private


async def save(world, name, rules=None, **options):
    await world.lobby(1, rules, **options)
    answer = await world.admin("save", name=name)
    await world.slash(world.han, "host end")
    return answer


async def test_saved_rules_are_offered_and_open_a_table_after_a_restart(world):
    await save(world, "High *rollers*", {"ante": 5, "turn_seconds": 30})
    await save(world, "Outlaws", preset="outlaws")
    await world.restart()
    [choice] = await world.lando.autocomplete(world.channel, "sabacc start", "rules", "high")
    await world.slash(world.lando, "start", rules=choice["value"], turn_seconds=45)
    assert look.house_rules(world.table).items() >= {("Ante", "5"), ("Seconds a turn", "45")}
    assert "High \\*rollers\\* · Corellian Spike" in private(await world.admin("show"))


async def test_the_default_holds_until_it_is_deleted_and_gives_way_to_another_game(world):
    await save(world, "Ours", {"ante": 5})
    assert "**default**" in private(await world.admin("default", rules=" ours"))

    async def opens(**options):
        await world.lobby(1, **options)
        assert world.current
        rules = world.record.rules
        await world.slash(world.han, "host end")
        return rules

    assert (await opens()).values()["ante"] == 5
    assert (await opens(variant="kessel")).variant == "kessel"
    await world.admin("delete", rules="Ours")
    assert (await opens()).values()["ante"] == 1


async def test_mistakes_are_named(world):
    assert "no table here" in private(await world.admin("save", name="Ours"))
    assert "no saved house rules" in private(await world.slash(world.han, "start", rules="Ours"))
    await save(world, "Ours", {"open_table": True})
    assert "by that name" in private(await world.admin("default", rules="Theirs"))
    clash = await world.slash(world.han, "start", rules="Ours", variant="kessel")
    assert "are for Corellian Spike" in private(clash)
    clash = await world.slash(world.han, "start", rules="Ours", preset="han-solo")
    assert "would replace" in private(clash)
    assert "Name the channel" in private(await world.admin("channel", allowed=False))


async def test_a_tournament_takes_an_open_tables_rules_but_not_its_endlessness(world):
    await save(world, "Ours", {"open_table": True, "ante": 5})
    await world.slash(world.han, "tournament", rules="Ours")
    assert look.house_rules(world.table) == {"Ante": "5"}
    for person, label in ((world.han, "Join"), (world.lando, "Join"), (world.han, "Start")):
        await world.press(person, label)
    [table] = saved.tables(world.sql, "live")
    wanted = {"ante": 5, "max_raises": 3, "deals_each": 1, "open_table": False}
    assert table.rules.values().items() >= wanted.items()


async def test_damaged_settings_stop_nothing(world):
    await save(world, "Ours")
    world.sql("UPDATE servers SET record = '{'")
    await world.restart()
    assert "None yet" in private(await world.admin("show"))


async def test_a_server_keeps_as_many_sets_as_autocomplete_can_offer(world):
    await world.lobby(1)
    for number in range(25):
        await world.admin("save", name=f"{number:*>50}")
    assert "Delete one first" in private(await world.admin("save", name="More"))
    assert "Saved as" in private(await world.admin("save", name=f"{0:*>50}"))
    assert len(await world.han.autocomplete(world.channel, "sabacc start", "rules", "")) == 25
    page, seen = await world.admin("show"), []
    for _ in range(13):
        seen += re.findall(r"\*(\d+) ·", private(page))
        page = await world.press(world.boss, "Next", page.response)
    assert seen == [str(number) for number in range(25)]


async def test_the_servers_page_has_a_command_for_each_setting_and_is_only_for_admins(world):
    await save(world, "Ours")
    own = (await world.from_menu(world.boss, "Settings")).response
    page = private(await world.press(world.boss, "Server settings", own))
    offered = {name for name in world.boss.available_commands(world.channel) if "-admin" in name}
    no_settings = {f"sabacc-admin {name}" for name in ("show", "unrank")}
    assert set(re.findall(r"</(.+?):\d+>", page)) == offered - no_settings
    assert "Manage Server" in private(await world.press_id(world.han, "s1|server|0"))


async def test_tables_open_only_in_listed_channels_and_their_threads(world):
    elsewhere = world.guild.create_text_channel("general")
    await world.admin("channel", channel=world.channel)
    for command in ("start", "tournament"):
        assert world.channel.mention in private(await world.slash(world.han, command, elsewhere))
    thread = world.thread()
    await world.slash(world.han, "start", thread)
    assert look.seated(world.table_in(thread)) == ["Han"]
    await world.admin("channel")
    await world.slash(world.han, "start", elsewhere)
    assert look.seated(world.table_in(elsewhere)) == ["Han"]
