"""The reigning champion's crown, and their role."""

import re

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.features.champions.crowns import Crowns
from bot.screens.picture import people_in
from bot.tables.screens.table import table_screen
from tests.bot.features.check.test_check import check, marked
from tests.bot.features.standings.test_records import beat
from tests.support import nights
from tests.support.reading import text
from tests.support.world import private


async def night_won_by(world, winner):
    people = world.people[:2]
    [thread] = await nights.seat(world, people, minutes=15)
    await world.finish_hand(thread)
    [loser] = (person for person in people if person is not winner)
    await world.slash(loser, "leave", thread)
    await nights.play_all(world)  # against any droid
    await nights.press(world, people, "Go home")
    await world.wait(15 * 60)


def record(world, *champions, kind="night"):
    """The result of a night, as its end saves it. A restart then stands for a crash just after."""
    [(number,)] = world.sql("SELECT count(*) FROM contests")
    contest = f"c{number}", world.guild.id
    sql = "INSERT INTO contests VALUES (?, ?, ?, '', 'spike', ?, 1, 0, NULL)"
    world.sql(sql, *contest, kind, world.now)
    for person in world.people[:3]:
        won = person in champions
        placing = person.id, person.name, 2 - won, won
        world.sql("INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?, 0, 1, 1)", *contest, *placing)


async def crown(world, *champions):
    record(world, *champions)
    await world.restart()


def crowned(message):
    return set(re.findall(r"(\w+)\** 👑", text(message)))


def holders(world, role):
    members = world.env.backend.get_guild(world.guild.id).members
    return {person.name for person in world.people if role.id in members[person.id].role_ids}


def warnings(world):
    return [m.content for m in world.public() if "champion's role" in m.content]


async def name(world, role):
    world.boss = world.boss or world.person("Boss", manage_guild=True, manage_roles=True)
    return private(await world.admin("champion", **{"role": role} if role else {}))


async def named_role(world):
    await name(world, None)  # The admin's role is made first, and so is the higher.
    role = world.role("Champion")
    assert f"<@&{role.id}> goes to each night's champion." in await name(world, role)
    return role


def bots_role(world):
    backend = world.env.backend
    guild = backend.get_guild(world.guild.id)
    return guild.roles[guild.members[backend.bot_user.id].role_ids[0]]


async def allow_manage_roles(world, allowed):
    held = discord.Permissions(bots_role(world).permissions)
    held.update(manage_roles=allowed, administrator=False)
    await world.edit_role(bots_role(world), permissions=held.value)


async def test_the_crown_and_the_role_move_as_each_night_ends(world):
    role, side = await named_role(world), world.guild.create_text_channel("side")
    await night_won_by(world, world.lando)
    assert holders(world, role) == {"Lando"}
    await world.slash(world.han, "start", side, turn_seconds=24 * 60 * 60)
    await world.press(world.lando, "Join", world.table_in(side))
    await world.press(world.han, "Deal", world.table_in(side))
    assert crowned(world.table_in(side)) == {"Lando"}

    await allow_manage_roles(world, False)
    await night_won_by(world, world.han)
    assert crowned(world.table_in(side)) == {"Han"}  # with no move made there
    unsaved = "UPDATE servers SET record = replace(record, ?, '')"
    [(night_id, _)] = world.sql("SELECT id, max(ended_at) FROM contests")
    await world.restart(10 * 60, meanwhile=lambda: world.sql(unsaved, night_id))  # as in a crash
    [warning] = warnings(world)
    assert f"I need Manage Roles to move <@&{role.id}>" in warning
    assert world.public()[-2].id == nights.recaps(world)[-1].id
    assert holders(world, role) == {"Lando"}
    await allow_manage_roles(world, True)
    assert holders(world, role) == {"Han"}


# The crown.


async def test_champions_who_share_a_title_are_crowned_on_the_table_a_panel_and_a_showdown(world):
    await crown(world, world.han, world.leia)
    await world.deal(3, variant="coruscant-shift")
    assert crowned(world.table) == {"Han", "Leia"}
    table = world.record
    [image] = table_screen(table, table.match.view).images.values()
    assert [person.crowned for person in people_in(image.picture)] == [True, False, True]
    assert world.current
    me = world.on_turn
    panel = await world.hand(me)
    assert crowned(panel) == {"Han", "Leia"} - {me.name}
    assert ("👑 You have" in text(panel)) == (me is not world.lando)
    await world.admin("pictures", enabled=False)
    await world.finish_hand()
    assert crowned(world.table) == {"Han", "Leia"}
    [showdown] = [message for message in world.public() if "Showdown" in text(message)]
    assert crowned(showdown) == {"Han", "Leia"}


async def test_neither_a_night_with_no_champion_nor_a_tournament_ends_a_reign(world):
    record(world, world.han)
    record(world, world.lando)
    record(world)
    record(world, world.leia, kind="tournament")
    await world.restart()
    crowns = world.env.bot.services[Crowns]
    assert crowns[world.guild.id].champions == {world.lando.id}
    assert not crowns[world.guild.id + 1].champions


@pytest.mark.parametrize("how", ["forgotten", "unranked"])
async def test_the_crown_and_the_role_go_at_once_and_to_no_earlier_champion(world, how):
    role = await named_role(world)
    await beat(world, world.leia, world.han)  # so that she has results to delete
    record(world, world.han)
    await crown(world, world.leia)
    await world.deal(3)
    assert crowned(world.table) == holders(world, role) == {"Leia"}
    await (world.forget(world.leia) if how == "forgotten" else world.unrank("Leia"))
    await world.wait(5)
    assert crowned(world.table) == holders(world, role) == set()
    assert not world.sql("SELECT * FROM role_holders")


# The role.


async def test_a_role_is_shown_changed_and_cleared_and_leaves_other_holders_alone(world):
    await crown(world, world.han, world.lando)
    first = await named_role(world)
    assert holders(world, first) == {"Han", "Lando"}
    assert f"**Champion's role** · <@&{first.id}>" in private(await world.admin("show"))
    assert "Move the champion's role" in marked(await check(world), "✅")
    world.env.backend.add_member_role(world.guild.id, world.leia.id, first.id)
    await name(world, second := world.role("Baron"))
    assert (holders(world, first), holders(world, second)) == ({"Leia"}, {"Han", "Lando"})
    assert "no role" in await name(world, None)
    assert not holders(world, second)
    assert "**Champion's role** · None" in private(await world.admin("show"))


@pytest.mark.parametrize("failing", ["DELETE", "PUT"])
async def test_a_crash_in_the_middle_of_a_move_leaves_one_holder(world, failing):
    role = await named_role(world)
    await crown(world, world.han)
    world.fail(failing, "/guilds/*/roles/*", 403, 50013, times=None)
    await crown(world, world.lando)
    assert holders(world, role) == ({"Han"} if failing == "DELETE" else set())
    if failing == "PUT":  # It went through after all, and the next night has ended since.
        world.env.backend.add_member_role(world.guild.id, world.lando.id, role.id)
    record(world, world.leia)
    await world.restart(clean=False, meanwhile=world.mend)
    assert holders(world, role) == {"Leia"}


async def test_a_champion_who_has_left_the_server_holds_nothing_up(world):
    role = await named_role(world)
    await crown(world, world.han)
    world.guild.remove_member(world.people.pop(0))
    await crown(world, world.lando)
    assert holders(world, role) == {"Lando"}
    assert world.sql("SELECT user_id FROM role_holders") == [(world.lando.id,)]


async def test_a_role_that_gives_anything_more_is_refused(world):
    above = world.role("Above the admin")
    await name(world, None)
    opens, managed = world.role("Opens a channel"), world.role("Of an app")
    await world.edit_role(managed, managed=True)
    view = discord.Permissions(view_channel=True).value
    vault = world.guild.create_text_channel("vault")
    overwrites = [Overwrite(world.guild.id, 0, 0, view), Overwrite(opens.id, 0, view, 0)]
    world.env.backend.get_channel(vault.id).overwrites = overwrites
    world.env.backend.announce_channel_update(vault.id)
    for role, why in (
        (world.role("Bouncer", kick_members=True), "has permissions that not everyone has"),
        (opens, f"has permissions of its own in <#{vault.id}>"),
        (managed, "given out by Discord or by an app"),
        (world.guild.default_role, "Everyone has that role"),
        (above, "You could not give"),
    ):
        assert why in await name(world, role)
    admin, clerk = world.boss, world.person("Clerk", manage_guild=True)
    plain = world.role("Plain", send_messages=True)
    world.boss = clerk
    assert "You could not give" in await name(world, plain)
    assert not world.sql("SELECT * FROM servers WHERE instr(record, 'warned_for')")
    world.boss = admin
    assert "I can't see into private channels" in await name(world, plain)


async def test_a_role_that_is_given_powers_later_is_taken_and_not_given(world):
    role = await named_role(world)
    await crown(world, world.han)
    await world.edit_role(role, permissions=discord.Permissions(ban_members=True).value)
    await crown(world, world.lando)
    assert not holders(world, role)
    assert "not everyone has" in marked(await check(world), "❌")["Move the champion's role"]
    await world.edit_role(role, permissions=0)
    assert holders(world, role) == {"Lando"}


async def test_an_admin_is_told_how_to_put_the_role_within_reach(world):
    await crown(world, world.han)
    await name(world, None)
    role, top = world.role("Champion"), bots_role(world).position
    await world.edit_role(bots_role(world), position=0)
    assert "drag mine above it" in await name(world, role)
    await allow_manage_roles(world, False)
    assert "I need Manage Roles" in await name(world, role)
    assert "I need Manage Roles" in marked(await check(world), "❌")["Move the champion's role"]
    assert not [request for request in world.requests if "/roles/" in request.path]
    await allow_manage_roles(world, True)
    await world.edit_role(bots_role(world), position=top)
    assert holders(world, role) == {"Han"}


async def test_a_refusal_from_discord_is_not_repeated_and_a_deleted_role_is_reported(world):
    role = await named_role(world)
    world.fail("PUT", "/guilds/*/roles/*", 403, 60003, times=None)
    await crown(world, world.han)
    await world.wait(120)
    tries = len([request for request in world.requests if request.method == "PUT"])
    await world.wait(60 * 60)
    assert len([request for request in world.requests if request.method == "PUT"]) == tries
    assert "two-factor" in marked(await check(world), "❌")["Move the champion's role"]
    world.env.backend.delete_role(world.guild.id, role.id)
    await world.wait(20)
    assert "has been deleted" in marked(await check(world), "❌")["Move the champion's role"]
