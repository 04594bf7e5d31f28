"""What tournaments and game nights share: opening, starting, moving and calling one off."""

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import answer, handles, number
from bot.common import zones
from bot.common.refusal import Refusal, Stale
from bot.features.gatherings import planning, schedule, signup, when
from bot.features.gatherings.finding import gathering_named
from bot.features.gatherings.messages.live import GatheringMessage
from bot.features.gatherings.messages.publisher import GatheringPublisher
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.screens import (
    after_removal,
    confirm_cancel,
    confirm_move,
    confirm_start,
    move_form,
    read_back,
    removal,
)
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.state import Gathering
from bot.features.gatherings.whereabouts import whereabouts
from bot.features.nights import clashes, evening
from bot.features.nights.state import Night
from bot.features.settings.places import require_allowed
from bot.features.tournaments.state import Tournament
from bot.screens.screen import Screen
from bot.tables.screens.panel import from_afar

DISTANT = 6 * 60 * 60  # A start that is further off than this is confirmed.
THREADS = ("create_public_threads", "send_messages_in_threads")


def message(request: Request, session: AnySession) -> GatheringMessage:
    publisher = request.services.publishers.find(session.id)
    assert isinstance(publisher, GatheringPublisher)
    return publisher.live


async def show(request: Request, session: AnySession) -> None:
    """Answer a click with the live message, unless it has just ended and been put away."""
    if not session.gathering.done:
        await message(request, session).answer(request.reply)


def hosted_here(request: Request) -> list[AnySession]:
    channel_id = request.interaction.channel_id or 0
    here = request.services[Gatherings].at(channel_id)
    return [session for session in here if session.gathering.channel_id == channel_id]


def require_place(request: Request, kind: type[Gathering]) -> tuple[int, int]:
    places.require_server(request)
    if not places.can_open_threads(request):
        raise Refusal(f"A {kind.OCCASION} opens threads, so it needs an ordinary text channel.")
    place = places.require_channel(request, *THREADS)
    require_allowed(request)
    return place


async def announce(request: Request, gathering: Gathering) -> None:
    session = await request.services[Gatherings].open(gathering)
    await message(request, session).bring_down(request.reply)
    if schedule.awaited(gathering):
        await request.reply.say(read_back(gathering))


async def show_hand(request: Request, held: AnySession) -> None:
    """Where the player stands, with their cards if they hold any. Their panel stays as it is."""
    where, session = whereabouts(held.gathering, request.user.id), held.table_of(request.user.id)
    seat = session.table.seat_of(request.user.id) if session else None
    if session and session.table.game and seat is not None:
        await request.reply.whisper(from_afar(session.table, session.view(seat), where))
    elif session and session.table.phase == "lobby" and seat is None:
        await request.reply.say(f"{where} Press Join there to take your seat.")
    else:
        await request.reply.say(where)


async def leave(request: Request, held: AnySession) -> None:
    await held.withdraw(request.user)
    if isinstance(held.gathering, Night):
        await request.reply.say(whereabouts(held.gathering, request.user.id))
    else:
        await request.reply.say("You have withdrawn from the tournament.")


async def _named(request: Request, gathering_id: str) -> AnySession:
    """A tournament's host has buttons on its message, and a night's on a private page."""
    kind = Night if request.reply.from_private else Tournament
    return await gathering_named(request, gathering_id, kind)


@handles("begin")
async def _begin(request: Request, gathering_id: str, sure: str = "") -> None:
    session = await _named(request, gathering_id)
    signup.require_host(session.gathering, request.user, "start")
    places.require_channel(request, *THREADS)
    planned = schedule.awaited(session.gathering)
    if planned and not sure and planned.starts_at - request.services.tasks.now() > DISTANT:
        await request.reply.privately(confirm_start(session.gathering, planned))
        return
    await session.start_now(request.user)
    if request.reply.from_private:
        await request.reply.privately(Screen(read_back(session.gathering)))
    else:
        await show(request, session)


@handles("retry")
async def _retry(request: Request, gathering_id: str) -> None:
    session = await _named(request, gathering_id)
    places.require_channel(request, *THREADS)
    request.services.publishers.hurry(session.gathering.guild_id)
    await show(request, session)


@handles("reschedule")
async def _ask_for_time(request: Request, gathering_id: str, scope: str) -> None:
    gathering = (await _named(request, gathering_id)).gathering
    signup.require_host(gathering, request.user, "move")
    signup.require_signup(gathering)
    await request.reply.ask(move_form(gathering, scope))


@handles("rescheduled")
async def _move(request: Request, gathering_id: str, scope: str) -> None:
    session = await _named(request, gathering_id)
    gathering = session.gathering
    signup.require_host(gathering, request.user, "move")
    to = planning.new_start(request, answer(request), gathering, every_week=scope == "all")
    if isinstance(gathering, Night):
        passed = clashes.weeks_passed(gathering, to.at, evening.length(to, gathering.minutes))
        if passed:
            await request.reply.privately(confirm_move(gathering, to, passed))
            return
    await _move_to(request, session, to)


@handles("move-anyway")
async def _move_anyway(
    request: Request, gathering_id: str, at: str, minutes: str, weekly_in: str
) -> None:
    session = await _named(request, gathering_id)
    zone = weekly_in and next(iter(zones.meanings(weekly_in, None)), "")
    to = when.read(f"<t:{number(at)}>", request.services.tasks.now(), zone or None)
    await _move_to(
        request, session, to._replace(minutes=number(minutes) or None, weekly=bool(zone))
    )


async def _move_to(request: Request, session: AnySession, to: when.Start) -> None:
    await session.move(request.user, to)
    await request.reply.privately(Screen(read_back(session.gathering)))


async def kick(request: Request, session: AnySession, user_id: int) -> None:
    await session.kick(request.user, user_id)
    news = removal(session.gathering, user_id)
    await request.reply.announce_or_whisper(news)
    await request.reply.whisper(after_removal(session.gathering, request.user.id, user_id))


@handles("let-back")
async def _let_back(request: Request, gathering_id: str, user_id: str = "") -> None:
    session, user = await _named(request, gathering_id), user_id or answer(request)
    if not user.isdecimal():
        raise Stale
    await session.change(signup.let_back, request.user, int(user))
    await request.reply.privately(Screen(f"<@{int(user)}> can join in again."))


@handles("cancel")
async def _cancel(request: Request, gathering_id: str, sure: str = "") -> None:
    session = await _named(request, gathering_id)
    if not sure:
        signup.require_host(session.gathering, request.user, "cancel")
        await request.reply.privately(confirm_cancel(session.gathering))
        return
    cancel = evening.cancel if isinstance(session.gathering, Night) else signup.cancel
    await session.change(cancel, request.user, for_good=sure == "all")
    following = " Next week's is still on." * bool(session.gathering.weekly)
    text = f"The {session.gathering.OCCASION} is called off.{following}"
    await request.reply.privately(Screen(text))
