"""The menu in public: for a mention, and on joining a server."""

import logging

import discord

from bot.chat.places import may_post
from bot.chat.services import Services
from bot.features.help.screens import menu
from bot.features.settings.servers import Servers
from bot.transport import errors
from bot.transport.allowance import Allowance
from bot.transport.channel import Channel

log = logging.getLogger(__name__)

A_SECOND = 1 / 60  # menus for mentions, in a channel and in a server
IN_A_CHANNEL, IN_A_SERVER = 1, 5  # at once
JUST_JOINED = 10 * 60  # seconds

Place = discord.abc.GuildChannel | discord.Thread


class Greeter:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._channels, self._servers, self._joins = (
            Allowance(services.tasks.now) for _ in range(3)
        )

    def answer_if_mentioned(self, message: discord.Message) -> None:
        """Only a mention in the text counts, which leaves out roles and the ping of a reply."""
        me, place = self._services.client.user, message.channel
        if message.author.bot or message.is_system() or not me or me.id not in message.raw_mentions:
            return
        if not isinstance(place, Place) or not (channel := self._open(place)):
            return
        busy = self._channels.wait(place.id, A_SECOND, IN_A_CHANNEL)
        if not busy and not self._servers.wait(place.guild.id, A_SECOND, IN_A_SERVER):
            self._channels.spend(place.id, A_SECOND)
            self._servers.spend(place.guild.id, A_SECOND)
            self._services.tasks.start(_post(channel, f"m{message.id}"))

    def greet(self, guild: discord.Guild) -> None:
        """Discord may announce a server again, as after an outage, so the event proves nothing."""
        place, joined = guild.system_channel, guild.me and guild.me.joined_at
        if not place or not joined or self._services.tasks.now() - joined.timestamp() > JUST_JOINED:
            return
        if not self._joins.wait(guild.id, 1 / JUST_JOINED, 1) and (channel := self._open(place)):
            self._joins.spend(guild.id, 1 / JUST_JOINED)
            channel.note_restart(joined.timestamp())  # It first looks for a menu sent since then.
            self._services.tasks.start(_post(channel, f"j{guild.id}"))

    def _open(self, place: Place) -> Channel | None:
        """None where the bot may not post, or where the server does not want Sabacc."""
        guild, thread = place.guild, place if isinstance(place, discord.Thread) else None
        if not guild.me or (thread and (thread.locked or not thread.parent)):
            return None
        may = place.permissions_for(guild.me)
        parent_id = thread.parent_id if thread else None
        wanted = self._services[Servers][guild.id].allows(place.id, parent_id)
        if not (wanted and may_post(may, place) and may.embed_links):
            return None
        channel = self._services.transport.channel(place.id, guild.id, urgent=lambda: False)
        channel.pictures.permitted = may.attach_files
        return channel


async def _post(channel: Channel, nonce: str) -> None:
    """It is tried once, since a late menu would answer nobody."""
    try:
        await channel.send(menu(in_server=True), nonce)
    except errors.FAULTS as error:
        log.info("The menu was not posted (%s)", errors.describe(error))
