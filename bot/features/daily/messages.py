"""Posting a result in a server, where its player could post themselves."""

import hashlib

import discord

from bot.chat.request import Request, name_of
from bot.common.names import among
from bot.common.refusal import Refusal, Stale
from bot.features.daily import queries, screens
from bot.features.daily.queries import Try
from bot.features.settings.commands import require_place
from bot.features.settings.servers import Servers
from bot.transport import errors
from sabacc.sentences import Sentence

_OUT_OF_REACH = Sentence(
    "I can't share that there for you. "
    "Use `/sabacc daily` in a channel where you can post, and press **Share**."
)


async def share(request: Request, done: Try, channel_id: int) -> int:
    """Put the result on a server's board, and post it there once. Returns the server's id."""
    services, database, user = request.services, request.services.database, request.user
    if request.reply.in_server:
        guild_id, name = _require_may_post_here(request), user.name
        if channel_id != request.interaction.channel_id:
            raise Stale
    else:
        member = await _member_who_may_post(request, channel_id)
        guild_id, name = member.guild.id, name_of(member)
    name, streak = among(name, user.username, ()), await queries.streak_of(database, user.id)
    if not await queries.add_share(database, guild_id, user.id, name, done):
        return guild_id
    post_id = hashlib.sha256(f"{guild_id} {done.day} {user.id}".encode()).hexdigest()[:16]
    post = screens.post(post_id, name, done, streak.days if streak.last_day == done.day else 0)
    try:
        await services.transport.channel(channel_id, guild_id).send(post, post_id)
    except errors.FAULTS as error:
        await queries.delete_share(database, guild_id, done.day, user.id)
        if errors.refused(error):
            raise Refusal(_OUT_OF_REACH) from None
        raise Refusal("Discord didn't confirm the post. Press **Share** again shortly.") from None
    return guild_id


def _require_may_post_here(request: Request) -> int:
    """Returns the server's id."""
    guild_id, _ = require_place(request)
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    if not _may_post(request.interaction.permissions, in_thread):
        raise Refusal("You can't post in this channel, so share it in another.")
    return guild_id


async def _member_who_may_post(request: Request, channel_id: int) -> discord.Member:
    """From a DM the channel's id proves nothing, and the user may since have left or been muted."""
    services = request.services
    channel = services.client.get_channel(channel_id)
    thread = channel if isinstance(channel, discord.Thread) else None
    home = thread.parent if thread else channel
    # The cache does not say who is in a private thread.
    if not isinstance(home, discord.TextChannel) or (
        thread and (thread.is_private() or thread.locked)
    ):
        raise Refusal(_OUT_OF_REACH)
    try:
        found = await services.transport.member(home.id, request.user.id)
    except errors.FAULTS:
        raise Refusal("Discord didn't answer. Press **Share** again shortly.") from None
    if found is None or not _may_post(found[1], thread is not None):
        raise Refusal(_OUT_OF_REACH)
    services[Servers][home.guild.id].require_allowed(channel_id, home.id)
    own = home.permissions_for(home.guild.me)
    if not (_may_post(own, thread is not None) and own.embed_links):
        raise Refusal(_OUT_OF_REACH)
    return found[0]


def _may_post(held: discord.Permissions, in_thread: bool) -> bool:
    sends = held.send_messages_in_threads if in_thread else held.send_messages
    return held.view_channel and sends
