"""Which table a request means."""

import discord

from bot.chat.request import Request
from bot.chat.router import refuse_if_unknown
from bot.chat.services import Services
from bot.common.refusal import Refusal, Stale
from bot.tables import queries
from bot.tables.registry import Registry
from bot.tables.session import Session
from sabacc.words import either


async def session_named(request: Request, table_id: str) -> Session:
    session, interaction = request.services[Registry].find(table_id), request.interaction
    if session is None:
        if await queries.find(request.services.database, table_id) is None:
            await refuse_if_unknown(request, table_id)
        raise Refusal("That table is over. Open another with `/sabacc start`.")
    # A click must come from the table's channel, or from the DM of one of its members.
    seated = interaction.guild_id is None and request.user.id in session.table.members
    if interaction.channel_id != session.table.channel_id and not seated:
        raise Stale
    return session


async def session_for(
    services: Services, interaction: discord.Interaction, *, to_move: bool = False
) -> Session | None:
    """The table in this channel or, from a DM, the one where the user sits or is `to_move`."""
    if interaction.guild_id is not None:
        return services[Registry].in_channel(interaction.channel_id or 0)
    sessions = await services[Registry].of_user(user_id := interaction.user.id)
    if to_move:  # A match in the DM counts even on a droid's turn, which is brief.
        sessions = [
            s
            for s in sessions
            if s.table.waits_for(user_id) or (s.table.policy.in_dm and s.table.game)
        ] or sessions
    if len(sessions) > 1:
        channels = (f"<#{s.table.channel_id}>" for s in sessions[:20] if not s.table.policy.in_dm)
        raise Refusal(
            "You sit at several tables. Use this in {channels}, "
            "or pick one from `/sabacc hand` and use its buttons.",
            channels=either(channels),
        )
    return sessions[0] if sessions else None
