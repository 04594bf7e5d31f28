"""Which table or gathering a request means."""

import discord

from bot.chat.request import Request
from bot.chat.services import Services
from bot.common.refusal import Refusal, Stale
from bot.features.gatherings import signup
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering
from bot.tables import queries as store
from bot.tables.session import Session
from bot.transport import payloads
from sabacc.words import either


async def _refuse_if_unknown(request: Request, subject: str) -> None:
    """For a table or a gathering that is not stored, as after a backup has been restored."""
    message = request.interaction.message
    click = payloads.first_control(message) if message else None
    if click and click.subject == subject and not request.reply.from_private:
        await request.reply.take_buttons_off()
        raise Refusal("I have no record of that any more, so I have taken its buttons off.")


async def session_named(request: Request, table_id: str) -> Session:
    session, interaction = request.services.tables.find(table_id), request.interaction
    if session is None:
        if await store.find(request.services.database, table_id) is None:
            await _refuse_if_unknown(request, table_id)
        raise Refusal("That table is over. Open another with `/sabacc start`.")
    # A DM belongs to no table, so there the user must.
    seated = interaction.guild_id is None and request.user.id in session.table.members
    if interaction.channel_id != session.table.channel_id and not seated:
        raise Stale
    return session


async def session_for(
    services: Services, interaction: discord.Interaction, *, to_move: bool = False
) -> Session | None:
    """The table in this channel or, from a DM, the one where the user sits or is `to_move`."""
    if interaction.guild_id is not None:
        return services.tables.in_channel(interaction.channel_id or 0)
    sessions = await services.tables.of_user(user_id := interaction.user.id)
    if to_move:  # A private match counts even while a droid thinks, since it is soon back.
        sessions = [
            s for s in sessions if s.table.waits_for(user_id) or (s.table.private and s.table.game)
        ] or sessions
    if len(sessions) > 1:
        channels = (f"<#{s.table.channel_id}>" for s in sessions[:20] if not s.table.private)
        raise Refusal(
            f"You sit at several tables. Use this in {either(channels)}, "
            "or pick one from `/sabacc hand` and use its buttons."
        )
    return sessions[0] if sessions else None


async def gathering_named(request: Request, gathering_id: str, kind: type[Gathering]) -> AnySession:
    """`kind` is what the button was most likely for, in case that is long gone."""
    gatherings = request.services.gatherings
    session = gatherings.find(gathering_id)
    if session is None:
        ended = await gatherings.recall(gathering_id)
        if ended is None:
            await _refuse_if_unknown(request, gathering_id)
        if ended is None or request.interaction.channel_id not in ended.channels:
            raise signup.over(kind)
        here = (held.gathering for held in gatherings.at(ended.channel_id))
        later = (other for other in here if ended.weekly and other.name == ended.name)
        raise signup.over(type(ended), ended, next(later, None))
    if request.interaction.channel_id not in session.gathering.channels:
        raise Stale
    if request.interaction.channel_id == session.gathering.channel_id and session.gathering.live:
        live = request.services.publishers.gatherings[gathering_id].live
        await live.note_clicked(request.interaction.message, gathering_id)
    return session


def gathering_for(request: Request) -> AnySession | None:
    """The one here that the user is in, unless they have a seat in this channel."""
    channel_id, user_id = request.interaction.channel_id or 0, request.user.id
    session = request.services.tables.in_channel(channel_id)
    if session and session.table.seat_of(user_id) is not None:
        return None
    for held in request.services.gatherings.at(channel_id):
        # Having said Going for next week must not hide the table that is here now.
        distant = session and held.gathering.schedule and held.gathering.phase == "signup"
        if held.gathering.player_of(user_id) is not None and not distant:
            return held
    return None


def gathering_to_leave(request: Request) -> AnySession | None:
    """Leaving a table before its deal leaves its gathering too, so the table stops waiting."""
    session = request.services.tables.in_channel(request.interaction.channel_id or 0)
    booking = session.table.booking if session and session.table.phase == "lobby" else None
    if booking and request.user.id in booking.invited:
        return request.services.gatherings.find(booking.gathering_id)
    return gathering_for(request)


def gathering_with(request: Request, user_id: int) -> AnySession | None:
    """The one here to remove this user from, unless an ordinary table has them."""
    channel_id = request.interaction.channel_id or 0
    session = request.services.tables.in_channel(channel_id)
    here = request.services.gatherings.at(channel_id)
    if session and not session.table.booking:
        if session.table.seat_of(user_id) is not None:
            return None
        here = [held for held in here if held.gathering.player_of(user_id) is not None]

    def has_them(held: AnySession) -> tuple[bool, bool]:
        return user_id in held.gathering.expected, held.gathering.player_of(user_id) is not None

    return max(here, key=has_them, default=None)
