"""Whether a request was made somewhere that can hold a table."""

import discord

from bot.chat.invite import invite_link
from bot.chat.request import Request
from bot.common.refusal import Refusal
from sabacc.sentences import Sentence, Text
from sabacc.words import listed

THREADS = ("create_public_threads", "send_messages_in_threads")  # for a table in its own thread
_PERMISSIONS = {  # as Discord's settings name them
    "view_channel": Sentence("View Channel"),
    "connect": Sentence("Connect"),
    "send_messages": Sentence("Send Messages"),
    "send_messages_in_threads": Sentence("Send Messages in Threads"),
    "create_public_threads": Sentence("Create Public Threads"),
    "embed_links": Sentence("Embed Links"),
    "attach_files": Sentence("Attach Files"),
    "read_message_history": Sentence("Read Message History"),
}


def require_server(request: Request) -> tuple[int, int]:
    """The ids of the server and the channel."""
    interaction = request.interaction
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("This works only in a server's channels. Try it there.")
    return interaction.guild_id, interaction.channel_id


def require_admin(request: Request) -> int:
    guild_id, _ = require_server(request)
    if not request.interaction.permissions.manage_guild:
        raise Refusal("Only someone with Manage Server can do that.")
    return guild_id


def require_bot(request: Request) -> None:
    """An app can be added without its bot. A server that is only in an outage stays known."""
    interaction = request.interaction
    if interaction.client.get_guild(require_server(request)[0]) is None:
        raise Refusal(
            "My commands were added to this server without my bot, so I can't post here. Someone "
            "with Manage Server can add it: <{link}>",
            link=invite_link(interaction.application_id),
        )


def to_post_in(channel: object) -> tuple[str, ...]:
    """The permissions that anybody needs to send a message there."""
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    in_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    return "view_channel", *["connect"] * in_voice, send


def may_post(held: discord.Permissions, channel: object) -> bool:
    return all(getattr(held, permission) for permission in to_post_in(channel))


def needed(request: Request) -> tuple[str, ...]:
    """The permissions without which no table can be played here."""
    return *to_post_in(request.interaction.channel), "embed_links", "read_message_history"


def can_open_threads(request: Request) -> bool:
    """Only a text channel has public threads: an announcement channel's are another kind."""
    return getattr(request.interaction.channel, "type", None) is discord.ChannelType.text


def missing(request: Request, *permissions: str) -> list[Text]:
    """The names of those that the bot lacks here."""
    held = request.interaction.app_permissions
    return [_PERMISSIONS[key] for key in dict.fromkeys(permissions) if not getattr(held, key)]


def require_channel(request: Request, *more: str) -> tuple[int, int]:
    """Checked up front: a response needs no permissions, but a timer's message does."""
    require_bot(request)
    if lacking := missing(request, *needed(request), *more):
        raise Refusal(
            "I need {permissions} in this channel. "
            "Ask an admin to allow that, or try another channel.",
            permissions=listed(lacking),
        )
    return require_server(request)


async def require_let_in(request: Request) -> None:
    """In a private thread the bot can answer clicks, but cannot post until it is a member."""
    channel = request.interaction.channel
    if not isinstance(channel, discord.Thread) or not channel.is_private():
        return
    if not await request.services.transport.can_reach(
        channel.id, channel.guild.id, request.user.id
    ):
        mention = f"<@{request.interaction.application_id}>"
        raise Refusal(
            "I'm not in this private thread, so I couldn't post the dice. "
            "Mention me here ({mention}) to let me in, then Deal.",
            mention=mention,
        )
