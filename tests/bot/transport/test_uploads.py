"""A drawing that a message has already is not uploaded again."""

from dataclasses import replace

import discord
import pytest

from bot.screens import images
from bot.screens.screen import Colour, Drawing, Embed, Screen
from bot.transport.uploads import Uploads
from sabacc.cards import Die
from sabacc.sentences import ENGLISH, Sentence


def sample(number):
    image = images.of_dice([Die(str(number), "d6")])
    return Screen(embeds=(Embed("Roll", str(number), Colour.QUIET, image=image),))


def drawn(number, caption=""):
    [embed] = sample(number).embeds
    return Screen(embeds=(replace(embed, image=None, drawing=Drawing(caption, embed.image)),))


async def test_an_edit_keeps_a_drawing_only_when_the_message_is_sure_to_have_it(world):
    channel = world.env.bot.services.transport.channel(world.channel.id, world.guild.id)

    def attached():
        return [file.id for file in world.public()[-1].attachments]

    async def uploads(screen):
        before = attached()
        await channel.edit(sent, screen)
        assert len(attached()) == 1
        return attached() != before

    with world.env._bot_scope():
        sent = await channel.send(drawn(1), "1")
        assert not await uploads(drawn(1, Sentence("A shift.")))
        assert world.public()[-1].content == "A shift."
        assert await uploads(drawn(2))
        assert not await uploads(drawn(2))

        await channel.edit(sent, Screen(Sentence("A shift.")))
        assert await uploads(drawn(2))
        channel.pictures.permitted = False
        await channel.edit(sent, drawn(2))
        channel.pictures.permitted = True
        assert await uploads(drawn(2))
    world.fail("PATCH", "/channels/*")
    with world.env._bot_scope():
        with pytest.raises(discord.HTTPException):
            await channel.edit(sent, drawn(1))
        assert await uploads(drawn(2))
        assert await uploads(sample(2)) and await uploads(sample(2))  # in an embed


def test_after_two_edits_at_once_the_next_uploads():
    uploads = Uploads()
    with uploads.editing(1, drawn(1), ENGLISH), uploads.editing(1, drawn(2), ENGLISH):
        pass
    for number in (1, 2):
        with uploads.editing(1, drawn(number), ENGLISH) as has_files:
            assert not has_files
