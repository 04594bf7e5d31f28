"""How to mend a request that failed."""

from collections.abc import Sequence

import discord

from bot.transport import errors
from sabacc.words import listed

AUTOMOD = (200000, 200001)  # a message; a thread's name
TOO_MANY_THREADS = 160006

LET_ME_IN = "Allow View Channel here. If this is a private thread, mention me in it to let me in."
TELL_THE_OPERATOR = "Pass this on to whoever runs the bot."


def allow(missing: Sequence[str]) -> str:
    return f"Allow me {listed(missing)}, under this channel's Permissions."


def for_error(error: Exception, missing: Sequence[str]) -> str:
    """`missing` are the permissions that the request needs and the bot lacks."""
    code = errors.code(error)
    if isinstance(error, errors.Throttled | errors.HeldBack):
        return "Discord is limiting my requests. Check again in a few minutes."
    if not isinstance(error, discord.HTTPException) or not errors.refused(error):
        return "Discord failed or didn't answer. If that lasts, the bot's network needs a look."
    if code in errors.DMS_CLOSED:
        return (
            "Your DMs are closed to me. Allow Direct Messages in this server's Privacy Settings. "
            "Players can do without them: **My hand** shows their cards."
        )
    if code == errors.QUARANTINED:
        return f"Discord is not letting me start new DMs. {TELL_THE_OPERATOR}"
    if code in AUTOMOD:
        return "AutoMod blocked it. Exempt my role, under Server Settings."
    if code in (errors.THREAD_ARCHIVED, errors.THREAD_LOCKED):
        return "The thread is closed or locked. Open it again."
    if code == TOO_MANY_THREADS:
        return "This server has all the active threads that it may. Close some."
    if code in (errors.MESSAGE_GONE, errors.CHANNEL_GONE):
        return "It was deleted at once. Have any moderation bot leave mine alone."
    if missing:
        return allow(missing)
    if code == errors.NO_ACCESS:
        return LET_ME_IN
    if error.status == 403:
        return "Discord refused. See that my role isn't timed out, or denied something here."
    return f"Discord refused, and its number for the reason is {code}. {TELL_THE_OPERATOR}"
