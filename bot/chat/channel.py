"""Messages under the bot's own token. They need no cache, so archived threads work too."""

import discord

from bot.chat import wire
from bot.chat.gallery import Gallery
from bot.render.screen import Screen


class Channel:
    def __init__(self, client: discord.Client, channel_id: int, gallery: Gallery) -> None:
        self._channel = client.get_partial_messageable(channel_id)
        self._gallery = gallery

    async def send(self, screen: Screen, nonce: str) -> int:
        """For a few minutes, Discord answers a repeated nonce with the first message."""
        send = self._channel.send
        sent = await self._gallery.show(
            screen, lambda s: wire.call(send(**wire.to_send(s), nonce=nonce))
        )
        if not wire.shows(sent, screen):  # A repeat, and things have moved on since the first.
            try:
                await self.edit(sent.id, screen)
            except discord.HTTPException as error:
                if error.code != wire.MESSAGE_GONE:
                    raise
        return sent.id

    async def edit(self, message_id: int, screen: Screen) -> None:
        edit = self._channel.get_partial_message(message_id).edit
        await self._gallery.show(screen, lambda s: wire.call(edit(**wire.to_edit(s))))

    async def delete(self, message_id: int) -> None:
        try:
            await wire.call(self._channel.get_partial_message(message_id).delete())
        except discord.HTTPException as error:
            if not wire.refused(error):  # A refusal would be the same next time.
                raise
