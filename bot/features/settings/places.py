"""A server's settings, as they bear on a request."""

import discord

from bot.chat.places import require_channel, require_server
from bot.chat.request import Request
from bot.features.settings.servers import Server, Servers
from bot.tables.table import NO_SERVER


def require_allowed(request: Request) -> None:
    channel = request.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    server_of(request).require_allowed(require_server(request)[1], parent_id)


def require_place(request: Request) -> tuple[int, int]:
    """For a new table: the ids of its server and its channel, which may be a DM."""
    if not request.reply.in_server:
        return NO_SERVER, request.interaction.channel_id or 0
    place = require_channel(request)
    require_allowed(request)
    return place


def server_of(request: Request) -> Server:
    return request.services[Servers][request.interaction.guild_id]
