import re

import discord
import pytest

from tests.support import look
from tests.support.look import CARD
from tests.support.reading import text


def alts(message):
    return [attachment.description for attachment in message.attachments]


async def test_the_table_the_hand_and_the_showdown_are_drawn_with_their_cards_in_alt_text(
    world,
):
    await world.deal(2, {"betting": False})
    await world.press(world.han, "Draw")
    [panel] = world.panels(world.han)
    assert alts(panel)[0].count(look.NEW_CARD) == 1
    await world.play_out(until=lambda: world.game.view().deal == 2)

    *_, showdown, table = world.public()
    for message in (showdown, table, *world.dms(world.han), *world.panels(world.han)):
        [alt] = alts(message)
        assert message.content and not message.embeds
        assert set(CARD.findall(message.content)) <= set(CARD.findall(alt))
        assert CARD.search(alt)
        assert not re.search(r"\*\*|\\|<t:", alt)
    assert "🏆" in alts(showdown)[0]


async def test_without_attach_files_the_game_goes_on_in_text(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    world.channel = world.guild.create_text_channel("plain", overwrites=denied)
    await world.deal(2)
    await world.play_out()
    assert not any(message.attachments for message in world.public())
    assert not any(post.pictured for post in world.posts)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (413, 40005), (400, 50035)])
async def test_a_refused_upload_is_sent_again_as_text_and_pictures_come_back(world, status, code):
    await world.deal(2)
    world.fail("POST", "/interactions/*", status, code)
    await world.press(world.lando, "Check")
    assert look.last_move(world.table, "Lando") == "check"
    assert not world.table.attachments
    await world.slash(world.han, "host pause")
    await world.wait(601)
    await world.slash(world.han, "host resume")
    assert world.table.attachments


async def test_an_admin_can_turn_pictures_off(world):
    assert "sabacc-admin pictures" not in world.han.available_commands(world.channel)
    admin = world.person("Admin", manage_guild=True)
    await admin.slash(world.channel, "sabacc-admin pictures", enabled=False)
    await world.restart()
    await world.deal(2)
    for message in (world.table, await world.hand(world.han), *world.dms(world.han)):
        assert not message.attachments
        assert CARD.search(text(message))


async def test_the_hand_says_what_each_choice_would_make_it(world):
    await world.deal(2, {"betting": False})
    await world.press(world.han, "Draw")
    [panel] = world.panels(world.han)
    cards = world.game.view(0).hand.cards
    for card in cards:
        left = sum(c.value for c in cards) - card.value
        assert look.outcome(panel, f"Discard {card.label}") == (f"{left:+}" if left else "0")
        assert look.button(panel, f"Discard {card.label}")
