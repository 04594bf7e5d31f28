"""`/sabacc-admin check`, and an app that was added without its bot."""

import re

import discord
import pytest

from bot.features.check.commands import AFTER
from bot.transport import payloads
from tests.bot.transport.test_faces import Cdn
from tests.support import nights
from tests.support.loopback.avatars import picture
from tests.support.reading import text
from tests.support.world import private

SWAPS = ["in that message", "in an answer", "in a private message", "in a DM"]
SWAPS = {f"Swap a picture {how}" for how in SWAPS}


async def check(world):
    """Its report, which takes several messages if much has failed."""
    earlier = len(world.ephemerals(world.boss))
    await world.admin("check")
    return "\n".join(map(text, world.ephemerals(world.boss)[earlier:]))


def threads(world):
    """Archived ones too."""
    return [c for c in world.env.backend.channels.values() if c.parent_id == world.channel.id]


def left_behind(world):
    return [message for message in world.public() if message.embeds or message.attachments]


def marked(report, mark):
    return dict(re.findall(rf"{mark} \*\*(.+?)\*\*:? ?(.*)", report))


async def test_a_sound_server_passes_every_step_and_is_left_tidy(world):
    await world.overwrite(manage_threads=False)
    await world.admin("pictures", enabled=False)
    report = await check(world)
    assert len(marked(report, "✅")) == 12, report
    assert "nothing failed" in report
    assert "show no pictures" in report
    edits = [re.sub(r"/\d+", "/N", r.path) for r in world.requests if r.method == "PATCH"]
    assert edits.count("/channels/N/messages/N") == 4
    assert len([path for path in edits if re.fullmatch("/webhooks/.*/messages/N", path)]) == 2
    assert not left_behind(world)
    assert not world.dms(world.boss)
    [_, answer, _notes] = world.ephemerals(world.boss)
    assert not answer.attachments
    [thread] = threads(world)
    assert thread.thread_metadata.archived
    assert f"archived <#{thread.id}>" in report


async def test_its_thread_is_deleted_where_the_bot_may(world):
    await world.overwrite(manage_threads=True)
    assert "nothing failed" in await check(world)
    assert not threads(world)


@pytest.mark.parametrize(
    ("permission", "name", "step"),
    [
        ("send_messages", "Send Messages", "Post a message"),
        ("attach_files", "Attach Files", "Permissions"),
        ("create_public_threads", "Create Public Threads", "Open a thread and post in it"),
        ("send_messages_in_threads", "Send Messages in Threads", "Open a thread and post in it"),
        ("read_message_history", "Read Message History", "Permissions"),
    ],
)
async def test_a_missing_permission_is_named(world, permission, name, step):
    await world.overwrite(**{permission: False})
    world.boss = world.person("Owner", administrator=True)
    report = await check(world)
    assert name in marked(report, "❌")[step]
    assert "Send you a DM" in marked(report, "✅")


async def test_a_refused_picture_does_not_pass_as_text(world):
    world.fail("PATCH", f"/channels/{world.channel.id}/messages/*", 403, 50013)
    failed = marked(await check(world), "❌")
    assert list(failed) == ["Swap a picture in that message"]
    assert "See that my role isn't timed out" in failed["Swap a picture in that message"]


async def test_edits_that_are_accepted_but_keep_the_old_picture_fail(world, monkeypatch):
    to_edit = payloads.to_edit

    def keeping(screen, reader, **how):
        fields = to_edit(screen, reader, **how)
        if screen == AFTER:
            del fields["attachments"]
        return fields

    monkeypatch.setattr(payloads, "to_edit", keeping)
    failed = marked(await check(world), "❌")
    assert set(failed) == SWAPS
    assert all("old picture stayed" in advice for advice in failed.values())


async def test_edits_of_the_text_that_lose_the_picture_fail(world, monkeypatch):
    to_edit = payloads.to_edit
    monkeypatch.setattr(
        payloads, "to_edit", lambda *shown, **how: {"attachments": []} | to_edit(*shown, **how)
    )
    failed = marked(await check(world), "❌")
    assert set(failed) == SWAPS - {"Swap a picture in an answer"}
    assert all("lost the picture" in advice for advice in failed.values())


@pytest.mark.parametrize(
    ("key", "comes", "mark"), [("a", True, "✅"), ("a", False, "❌"), (None, False, "⏭️")]
)
async def test_it_waits_for_the_admins_avatar(world, key, comes, mark):
    await world.admin("show")
    Cdn(world).files[key] = picture(0) if comes else None
    world.env.backend.users[world.boss.id].avatar = key
    assert "Fetch your avatar" in marked(await check(world), mark)


async def test_a_planned_nights_role_is_checked_and_not_pinged(world):
    role = world.role("Regulars", mentionable=True)
    await nights.plan(world, "in 2 hours", role=role)
    step, earlier = f"Ping <@&{role.id}> in <#{world.channel.id}>", len(world.requests)
    assert step in marked(await check(world), "✅")
    assert not any(
        (r.json or {}).get("allowed_mentions", {}).get("roles") for r in world.requests[earlier:]
    )
    await world.edit_role(role, mentionable=False)
    await world.wait(16)
    assert "let anyone mention it" in marked(await check(world), "❌")[step]
    world.env.backend.delete_role(world.guild.id, role.id)
    await world.wait(16)
    assert "has been deleted" in marked(await check(world), "❌")[step]


async def test_it_says_why_a_night_here_would_be_no_event(world):
    step = "List a night among the events"
    me = world.env.bot.get_guild(world.guild.id).me
    for role in me.roles:
        without = role.permissions.value & ~discord.Permissions(create_events=True).value
        await world.edit_role(role, permissions=without)
    assert "Create Events" in marked(await check(world), "⏭️")[step]
    await world.make_private(world.boss)
    await world.wait(16)
    assert "private" in marked(await check(world), "⏭️")[step]


async def test_it_names_the_language_of_public_messages(world):
    await world.set_language("de")
    world.locales[world.boss.id] = "en-GB"
    assert "Language of public messages: Deutsch" in await check(world)


async def test_pictures_that_are_dropped_in_silence_fail(world, monkeypatch):
    to_send = payloads.to_send
    monkeypatch.setattr(
        payloads, "to_send", lambda screen, reader: to_send(screen.without_pictures(), reader)
    )
    report = await check(world)
    failed = set(marked(report, "❌"))
    assert failed == {"Post a picture", "Send a private message here", "Send you a DM"}
    assert len(SWAPS & set(marked(report, "⏭️"))) == 3
    assert not left_behind(world)


async def test_a_follow_up_that_comes_out_public_fails(world, monkeypatch):
    send = discord.Webhook.send
    monkeypatch.setattr(
        discord.Webhook, "send", lambda hook, **fields: send(hook, **fields | {"ephemeral": False})
    )
    assert "Everyone could see" in marked(await check(world), "❌")["Send a private message here"]


async def test_closed_dms_and_what_could_not_be_removed_are_told(world):
    await world.admin("show")
    world.fail("POST", f"/channels/{world.boss.user.dm_channel.id}/messages", 403, 50007)
    world.fail("DELETE", f"/channels/{world.channel.id}/messages/*", 503)
    failed = marked(await check(world), "❌")
    assert "Privacy Settings" in failed["Send you a DM"]
    assert "a picture here" in failed["Clear up"]
    assert len(left_behind(world)) == 1


async def test_the_report_arrives_though_no_response_can_be_edited(world):
    world.fail("PATCH", "/webhooks/*/messages/@original", 400, 50035, times=None)
    assert list(marked(await check(world), "❌")) == ["Swap a picture in an answer"]


async def test_in_a_thread_it_opens_no_other(world):
    await world.admin("show")
    await Cdn(world).wear(world.boss, "face", picture(0))
    world.channel = world.thread()
    report = await check(world)
    assert "nothing failed" in report
    assert list(marked(report, "⏭️")) == ["Open a thread and post in it"]


async def test_it_cannot_be_hammered(world):
    await world.overwrite(manage_threads=False)
    await check(world)
    assert "One check at a time" in await check(world)
    assert len(threads(world)) == 1
    await world.wait(16)
    assert "nothing failed" in await check(world)


@pytest.mark.parametrize("permitted", [True, False])
async def test_an_app_without_its_bot_gives_the_invite_link(world, permitted):
    await world.overwrite(send_messages=permitted)
    await world.admin("show")
    client = world.env.bot
    client._connection._remove_guild(client.get_guild(world.guild.id))
    answers = [await world.slash(world.han, command) for command in ("start", "tournament")]
    for told in map(private, [*answers, await world.admin("check")]):
        assert f"client_id={client.application_id}&scope=bot" in told
        assert "Ask an admin" not in told
    assert not world.saved()
