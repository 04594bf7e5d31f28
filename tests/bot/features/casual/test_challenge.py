"""Challenge to Sabacc, on a member's menu."""

import discord
import pytest
from simcord.actors import MemberActor
from simcord.builders import UserHandle

from bot.transport.reply import Reply
from tests.support import look
from tests.support.reading import text
from tests.support.world import private


def pings(world, person):
    """How many new messages were allowed to notify them."""
    posts = (r.json for r in world.requests if r.method == "POST" and isinstance(r.json, dict))
    sent = (body.get("data", body) for body in posts if body.get("type", 4) == 4)
    allowed = (body.get("allowed_mentions", {}).get("users", ()) for body in sent)
    return sum(str(person.id) in map(str, users) for users in allowed)


async def test_a_challenge_pings_once_and_deals_when_its_rival_accepts(world):
    await world.challenge(world.han, world.lando)
    assert f"<@{world.lando.id}>, **Han** challenges you" in world.table.content
    await world.choose(world.han, "game", "kessel:tabletop")
    await world.restart(clean=False)
    await world.slash(world.han, "table")
    assert pings(world, world.lando) == 1

    assert "kept for two" in private(await world.press(world.leia, "Accept"))
    for forged in ("deal|{}", "deal|{}|droids", "droid|{}|easy", "scene-single|{}|1"):
        assert private(await world.press_id(world.han, "s1|" + forged.format(world.record.id)))
    assert (len(world.record.seats), world.record.policy.KIND) == (1, "challenge")

    withdraw = look.button_id(world.table, "Withdraw")
    await world.press(world.lando, "Accept")
    assert "accepted" in private(await world.press_id(world.han, withdraw))
    assert (world.record.phase, world.record.rules.variant) == ("playing", "kessel")
    assert world.panels(world.lando)


async def test_a_challenge_that_is_answered_late_still_pings_once(world, monkeypatch):
    announce = Reply.announce

    async def too_late(reply, screen):
        await reply.acknowledge()
        return await announce(reply, screen)

    monkeypatch.setattr(Reply, "announce", too_late)
    await world.challenge(world.han, world.lando)
    assert look.is_lobby(world.table)
    assert pings(world, world.lando) == 1


async def test_a_change_to_the_command_alone_brings_a_sync(world, monkeypatch):
    def syncs():
        return sum(r.method == "PUT" and r.path.endswith("/commands") for r in world.requests)

    await world.restart()
    before = syncs()
    to_dict, changed = discord.app_commands.ContextMenu.to_dict, {"default_member_permissions": 8}
    monkeypatch.setattr(
        discord.app_commands.ContextMenu, "to_dict", lambda *args: to_dict(*args) | changed
    )
    await world.restart()
    assert (before, syncs()) == (1, 2)


async def test_play_again_is_a_rematch_between_the_two(world):
    await world.challenge(world.han, world.lando)
    await world.press(world.lando, "Accept")
    await world.slash(world.han, "host end")
    ending, before = world.table, pings(world, world.han)
    await world.press(world.lando, "Play again", ending)
    assert pings(world, world.han) == before + 1
    assert "kept for two" in private(await world.press(world.leia, "Play again", ending))
    await world.press(world.han, "Play again", ending)
    assert [seat.name for seat in world.record.seats] == ["Lando", "Han"]
    assert world.record.phase == "playing"


async def test_an_ignored_invitation_lapses_where_it_is(world):
    await world.challenge(world.han, world.lando)
    invitation = world.table.id
    await world.wait(601)
    assert [message.id for message in world.public()] == [invitation]
    assert "invitation is closed" in text(world.table)
    assert not world.dms(world.lando)
    assert not world.sql("SELECT * FROM players")


async def test_anyone_can_replace_an_invitation_after_two_minutes(world):
    await world.challenge(world.han, world.lando)
    await world.wait(100)
    await world.choose(world.han, "length", "quick")  # It does not put that off.
    assert "can replace it" in private(await world.slash(world.leia, "start"))
    await world.wait(21)
    await world.slash(world.leia, "start")
    assert look.host(world.table) == "Leia"


async def test_withdrawing_is_no_way_to_pester_somebody(world):
    for _ in range(2):
        await world.challenge(world.han, world.lando)
        assert "Only the host" in private(await world.press(world.leia, "Withdraw"))
        await world.press(world.han, "Withdraw")
    assert "challenge them again" in private(await world.challenge(world.han, world.lando))
    assert pings(world, world.lando) == 2
    await world.challenge(world.han, world.leia)
    await world.slash(world.han, "leave")
    await world.wait(30 * 60)
    await world.challenge(world.han, world.lando)
    assert pings(world, world.lando) == 3


@pytest.mark.parametrize("who", [0, 1])
async def test_forgetting_either_player_closes_the_invitation(world, who):
    await world.challenge(world.han, world.lando)
    await world.forget(world.people[who])
    await world.wait(1)
    assert not world.record.live
    assert str(world.people[who].id) not in world.dump() + text(world.table)


async def test_a_challenge_that_could_not_be_played_is_refused(world):
    han, lando = world.han, world.lando
    assert "yourself" in private(await world.challenge(han, han))
    other_bot = world.guild.add_member(world.env.create_user("Gonk", bot=True))
    assert "bot" in private(await world.challenge(han, other_bot))
    assert "private thread" in private(
        await world.challenge(han, lando, world.thread(private=True))
    )
    denied = {world.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    bare = world.guild.create_text_channel("bare", overwrites=denied)
    assert "Embed Links" in private(await world.challenge(han, lando, bare))
    await world.make_private(han, world.leia)
    assert "can't see" in private(await world.challenge(han, lando))
    assert not world.saved()
    await world.lobby(1)
    assert "already has a table" in private(await world.challenge(han, world.leia))
    assert not pings(world, lando) + pings(world, world.leia)


async def test_challenging_the_dealer_deals_against_a_droid(world):
    dealer = UserHandle(world.env, world.env.backend.bot_user)
    await world.challenge(world.han, MemberActor(world.env, world.guild, dealer))
    assert world.record.phase == "playing"
    assert [seat.droid for seat in world.record.seats] == [None, "normal"]
    assert world.panels(world.han)
