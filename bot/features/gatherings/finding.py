"""Which gathering a request means."""

from bot.chat.request import Request
from bot.chat.router import refuse_if_unknown
from bot.common.refusal import Stale
from bot.features.gatherings import signup
from bot.features.gatherings.booking import Booking
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering
from bot.tables.registry import Registry


async def gathering_named(request: Request, gathering_id: str, kind: type[Gathering]) -> AnySession:
    """`kind` is what the button was most likely for, in case that is long gone."""
    gatherings = request.services[Gatherings]
    session = gatherings.find(gathering_id)
    if session is None:
        ended = await gatherings.recall(gathering_id)
        if ended is None:
            await refuse_if_unknown(request, gathering_id)
        if ended is None or request.interaction.channel_id not in ended.channels:
            raise signup.over(kind)
        here = (held.gathering for held in gatherings.at(ended.channel_id))
        later = (other for other in here if ended.weekly and other.name == ended.name)
        raise signup.over(type(ended), ended, next(later, None))
    if request.interaction.channel_id not in session.gathering.channels:
        raise Stale
    if request.interaction.channel_id == session.gathering.channel_id and session.gathering.live:
        publisher = request.services.publishers.find(gathering_id)
        assert publisher is not None
        await publisher.live.note_clicked(request.interaction.message, gathering_id)
    return session


def gathering_for(request: Request) -> AnySession | None:
    """The one here that the user is in, unless they have a seat in this channel."""
    channel_id, user_id = request.interaction.channel_id or 0, request.user.id
    session = request.services[Registry].in_channel(channel_id)
    if session and session.table.seat_of(user_id) is not None:
        return None
    for held in request.services[Gatherings].at(channel_id):
        # Having said Going for next week must not hide the table that is here now.
        distant = session and held.gathering.schedule and held.gathering.phase == "signup"
        if held.gathering.player_of(user_id) is not None and not distant:
            return held
    return None


def gathering_to_leave(request: Request) -> AnySession | None:
    """Leaving a table before its deal leaves its gathering too, so the table stops waiting."""
    session = request.services[Registry].in_channel(request.interaction.channel_id or 0)
    booking = session.table.policy if session and session.table.phase == "lobby" else None
    if isinstance(booking, Booking) and request.user.id in booking.invited:
        return request.services[Gatherings].find(booking.gathering_id)
    return gathering_for(request)


def gathering_with(request: Request, user_id: int) -> AnySession | None:
    """The one here to remove this user from, unless an ordinary table has them."""
    channel_id = request.interaction.channel_id or 0
    session = request.services[Registry].in_channel(channel_id)
    here = request.services[Gatherings].at(channel_id)
    if session and not isinstance(session.table.policy, Booking):
        if session.table.seat_of(user_id) is not None:
            return None
        here = [held for held in here if held.gathering.player_of(user_id) is not None]

    def has_them(held: AnySession) -> tuple[bool, bool]:
        return user_id in held.gathering.expected, held.gathering.player_of(user_id) is not None

    return max(here, key=has_them, default=None)
