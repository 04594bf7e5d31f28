"""Posting a result where its player could post themselves, and finding one in their DM."""

import hashlib
from contextlib import suppress

import discord

from bot.chat.places import may_post
from bot.chat.request import Request, name_of
from bot.chat.services import Services
from bot.common.names import among
from bot.common.refusal import Refusal, Stale
from bot.features.daily import queries, screens
from bot.features.daily.deal import end_of
from bot.features.daily.dealer import Dealer
from bot.features.daily.queries import Share, Try
from bot.features.settings.commands import require_place
from bot.features.settings.servers import Servers
from bot.screens import ids
from bot.store.faults import StoreError
from bot.transport import errors
from bot.transport.channel import Channel
from sabacc.sentences import Sentence

MOST_READ = 1000  # of a day's messages in a DM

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
    assert done.credits is not None
    name, now = among(name, user.username, ()), services.tasks.now()
    shared = Share(guild_id, done.day, user.id, name, done.credits, done.par, channel_id, now)
    if not await queries.add_share(database, shared):
        return guild_id
    try:
        await _post(services, shared, services.transport.channel(channel_id, guild_id))
    except errors.FAULTS as error:
        await queries.delete_share(database, shared)
        if errors.refused(error):
            raise Refusal(_OUT_OF_REACH) from None
        raise Refusal("Discord didn't confirm the post. Press **Share** again shortly.") from None
    return guild_id


async def finish_sharing(services: Services) -> None:
    """Post what a crash has left on a board with no post, unless it did get through."""
    database = services.database
    with suppress(StoreError):  # It is tried again in a few hours, as it is if Discord fails.
        for shared in await queries.unposted(database):
            async with services[Dealer].serving(shared.user_id):
                if shared not in await queries.unposted(database):
                    continue
                channel = services.transport.channel(shared.post_in, shared.guild_id)
                channel.note_restart(shared.asked_at)
                try:
                    await _post(services, shared, channel)
                except errors.FAULTS as error:
                    if errors.refused(error):
                        await queries.delete_share(database, shared)


async def _post(services: Services, shared: Share, channel: Channel) -> None:
    streak = await queries.streak_of(services.database, shared.user_id)
    days = streak.days if streak.last_day == shared.day else 0
    post_id = hashlib.sha256(" ".join(map(str, shared.key)).encode()).hexdigest()[:16]
    done = Try(shared.day, shared.par, shared.credits)
    await channel.send(screens.post(post_id, shared.name, done, days), post_id)
    await queries.note_posted(services.database, shared)


async def has_result_in_dm(request: Request, day: int) -> bool:
    """Whether the DM that the request is from has the end of a try, which only I can delete."""
    dm = request.services.transport.channel(request.channel_id, None)
    sent = await dm.own_messages(end_of(day - 1), MOST_READ)
    rows = (row for m in sent for row in m.components if isinstance(row, discord.ActionRow))
    clicks = (ids.read(control.custom_id or "") for row in rows for control in row.children)
    return any(c and (c.action, c.subject) == ("daily-next", str(day)) for c in clicks)


def _require_may_post_here(request: Request) -> int:
    """Returns the server's id."""
    guild_id, _ = require_place(request)
    if not may_post(request.interaction.permissions, request.interaction.channel):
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
    if found is None or not may_post(found[1], channel):
        raise Refusal(_OUT_OF_REACH)
    services[Servers][home.guild.id].require_allowed(channel_id, home.id)
    own = home.permissions_for(home.guild.me)
    if not (may_post(own, channel) and own.embed_links):
        raise Refusal(_OUT_OF_REACH)
    return found[0]
