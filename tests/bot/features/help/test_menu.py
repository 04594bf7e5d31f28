"""The menu: by command, by mention and on joining a server, and where its buttons lead."""

import re

import pytest

from sabacc.sentences import Sentence
from tests.support import look
from tests.support.reading import actions, buttons, contents, text
from tests.support.world import private


def menus(world, channel=None):
    return [message for message in world.public(channel) if "commands" in actions(message)]


async def test_every_command_can_be_pressed_even_after_a_start_that_skips_the_sync(world):
    await world.mention(world.han)
    await world.restart()
    listed = private(await world.press(world.leia, "Commands", menus(world)[0]))
    with world.env._bot_scope():
        ids = {each.name: str(each.id) for each in await world.env.bot.tree.fetch_commands()}
    offered = set(world.leia.available_commands(world.channel)) - {"sabacc help"}
    assert dict(re.findall(r"</(.+?):(\d+)>", listed)) == dict.fromkeys(offered, ids["sabacc"])


async def test_commands_are_listed_where_their_class_says(world, monkeypatch):
    monkeypatch.setattr("bot.features.help.commands.HelpCommand.HELP", (99, Sentence("Rules")))
    page = await world.from_menu(world.leia, "Commands")
    assert private(page).splitlines()[-1].startswith("**Rules** </sabacc help:")
    assert "Play" in buttons((await world.press(world.leia, "Back", page.response)).response)


async def test_play_opens_a_lobby_then_seats_others_then_shows_a_hand_or_the_table(world):
    await world.from_menu(world.han, "Play")
    await world.from_menu(world.han, "Play")
    await world.from_menu(world.lando, "Play")
    assert look.seated(world.table) == ["Han", "Lando"]
    assert len(world.public()) == 1
    await world.press(world.han, "Deal")
    assert look.is_hand((await world.from_menu(world.lando, "Play")).response)
    await world.chat()
    assert "join the next match" in private(await world.from_menu(world.leia, "Play"))
    assert world.public()[-1].id == world.table.id
    assert world.current and len(world.tables()) == 1


async def test_play_replaces_a_table_that_others_have_abandoned(world):
    await world.deal(2)
    await world.slash(world.han, "host pause")
    await world.from_menu(world.leia, "Play")
    assert len(world.tables()) == 1
    await world.wait(2 * 60 * 60)
    await world.from_menu(world.leia, "Play")
    assert look.seated(world.table) == ["Leia"]


async def test_in_a_dm_play_and_deal_start_a_match_against_droids(world):
    menu = (await world.han.user.slash("sabacc help")).response
    assert "Plan a night" not in buttons(menu)
    lobby = await world.press(world.han.user, "Play", menu)
    await world.press(world.han.user, "Deal", lobby.response)
    await world.press(world.han.user, "Play", menu)
    [table] = world.tables()
    assert table.policy.in_dm and table.game and len(table.seats) == 3


@pytest.mark.parametrize("label", ["Play", "Plan a night"])
async def test_the_menu_makes_the_checks_of_the_commands(world, label):
    await world.admin("channel", channel=world.channel)
    elsewhere = world.guild.create_text_channel("general")
    assert world.channel.mention in private(await world.from_menu(world.han, label, elsewhere))
    await world.overwrite(read_message_history=False)
    assert "Read Message History" in private(await world.from_menu(world.han, label))
    assert not world.tables()


async def test_a_public_menu_answers_in_private_and_stays_as_it_is(world):
    await world.mention(world.han)
    [menu] = menus(world)
    assert contents(menu) == contents((await world.slash(world.han, "help")).response)
    for label, shown in ("Learn", "🎓"), ("Settings", "DMs"), ("Commands", "/sabacc start"):
        assert shown in private(await world.press(world.leia, label, menu))
    for forged in ("s1|menu|", "s1|my-dms||off", "s1|server|0", "s1|join|"):
        assert private(await world.press_id(world.leia, forged, menu))
    await world.press(world.leia, "Play", menu)
    await world.press(world.lando, "Join")
    assert [contents(message) for message in menus(world)] == [contents(menu)]


async def test_only_a_person_who_names_the_bot_is_answered(world):
    await world.lobby(1)
    backend, role = world.env.backend, world.role("Regulars", mentionable=True)
    await world.person("Crier", mention_everyone=True).send(world.channel, "@everyone")
    await world.han.send(world.channel, f"{role.mention} {world.lando.mention}")
    await world.han.send(world.channel, "Nice table", reply_to=world.table)
    other = backend.make_user("Other bot", bot=True)
    backend.add_member(world.guild.id, other.id)
    backend.create_message(world.channel.id, other.id, f"<@{backend.bot_user.id}>")
    await world.env.settle()
    assert not menus(world)


async def test_mentions_are_limited_in_a_channel_and_in_a_server(world):
    channels = [world.channel, *(world.guild.create_text_channel(f"c{n}") for n in range(5))]
    for channel in channels:
        for person in world.han, world.lando:
            await world.mention(person, channel)
    assert [len(menus(world, channel)) for channel in channels] == [1, 1, 1, 1, 1, 0]
    await world.wait(61)
    await world.mention(world.han)
    assert len(menus(world)) == 2


@pytest.mark.parametrize("lacking", ["send_messages", "embed_links", None])
async def test_no_request_is_made_where_it_may_not_post_or_is_not_wanted(world, lacking):
    if lacking:
        await world.overwrite(**{lacking: False})
    else:
        await world.admin("channel", channel=world.guild.create_text_channel("casino"))
    owner, sent = world.person("Owner", administrator=True), len(world.requests)
    await world.mention(owner)
    await world.announce_server()
    assert world.requests[sent:] == []


async def test_a_thread_of_an_allowed_channel_is_answered_and_a_failure_is_let_go(world):
    await world.admin("channel", channel=world.channel)
    world.fail("POST", "/channels/*/messages", 403, 50013, times=None)
    await world.mention(world.han)
    world.mend()
    await world.mention(world.han, thread := world.thread())
    assert (len(menus(world)), len(menus(world, thread))) == (0, 1)


async def test_a_new_server_is_greeted_once(world):
    for _ in range(2):
        await world.announce_server()
    await world.restart()
    await world.announce_server()
    [menu] = menus(world)
    assert "cantina" in text(menu)
    world.env.backend.delete_message(world.channel.id, menu.id)
    await world.restart(downtime=60 * 60)
    await world.announce_server()
    assert not menus(world)
