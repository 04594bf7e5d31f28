"""The buttons that every gathering has: starting it, moving it and calling it off."""

from typing import TypeVar

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import answer, handles, refuse_if_unknown
from bot.common.refusal import Stale
from bot.features.gatherings import schedule, screens, signup, when
from bot.features.gatherings.messages.live import GatheringMessage
from bot.features.gatherings.messages.publisher import GatheringPublisher
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.session import AnySession
from bot.features.gatherings.wording import Wording
from bot.features.settings.commands import server_of
from bot.screens.screen import Screen
from bot.timekeeping import HOUR
from sabacc.sentences import Sentence
from sabacc.words import joined

S = TypeVar("S", bound=AnySession)

DISTANT = 6 * HOUR  # A start that is further off than this is confirmed.


def message(request: Request, session: AnySession) -> GatheringMessage:
    publisher = request.services.publishers.find(session.id)
    assert isinstance(publisher, GatheringPublisher)
    return publisher.live


async def show(request: Request, session: AnySession) -> None:
    """Answer a click with the live message, unless it has just ended and been dropped."""
    if not session.gathering.done:
        await message(request, session).answer(request.reply)


async def named(request: Request, gathering_id: str, expected: type[S]) -> S:
    """The session of the gathering that a button names, for one kind's own buttons."""
    session = await _find(request, gathering_id, expected.kind.state.WORDING)
    if not isinstance(session, expected):
        raise Stale
    return session


async def _named(request: Request, gathering_id: str) -> AnySession:
    """For a host's buttons, which every kind shares."""
    kinds = request.services[Gatherings].kinds
    # The kind is a guess, from whether the button was on a private page.
    likely = max(kinds, key=lambda kind: kind.has_host_page == request.reply.from_private)
    return await _find(request, gathering_id, likely.state.WORDING)


async def _find(request: Request, gathering_id: str, wording: Wording) -> AnySession:
    """`wording` is for the refusal if the gathering is not stored, and so its kind is unknown."""
    gatherings, channel_id = request.services[Gatherings], request.interaction.channel_id
    session = gatherings.find(gathering_id)
    if session is None:
        ended = await gatherings.recall(gathering_id)
        if ended is None:
            await refuse_if_unknown(request, gathering_id)
        if ended is None or channel_id not in ended.channels:
            raise signup.over(wording)
        here = (other.gathering for other in gatherings.at(ended.guild_id, ended.channel_id))
        # One week may have had a name of its own.
        later = (g for g in here if ended.weekly and g.weekly and g.KIND == ended.KIND)
        following = max(later, key=lambda g: g.name == ended.name, default=None)
        raise signup.over(ended.WORDING, ended, following)
    if channel_id not in session.gathering.channels:
        raise Stale
    if channel_id == session.channel_id and session.live:
        await message(request, session).note_clicked(request.interaction.message, gathering_id)
    return session


@handles("begin")
async def _begin(request: Request, gathering_id: str, sure: str = "") -> None:
    session = await _named(request, gathering_id)
    signup.require_host(session.gathering, request.user, session.gathering.WORDING.host_starts)
    places.require_channel(request, *places.THREADS)
    planned = schedule.awaited(session.gathering)
    if planned and not sure and planned.starts_at - request.services.tasks.now() > DISTANT:
        await request.reply.privately(screens.confirm_start(session.gathering, planned))
        return
    await session.start_now(request.user)
    if request.reply.from_private:
        await request.reply.privately(Screen(screens.start_summary(session.gathering)))
    else:
        await show(request, session)


@handles("retry")
async def _retry(request: Request, gathering_id: str) -> None:
    session = await _named(request, gathering_id)
    places.require_channel(request, *places.THREADS)
    request.services.publishers.retry_now(session.guild_id)
    await show(request, session)


@handles("reschedule")
async def _ask_for_time(request: Request, gathering_id: str, scope: str) -> None:
    gathering = (await _named(request, gathering_id)).gathering
    signup.require_host(gathering, request.user, gathering.WORDING.host_moves)
    signup.require_signup(gathering)
    await request.reply.ask(screens.move_question(gathering, scope))


@handles("rescheduled")
async def _move(request: Request, gathering_id: str, scope: str) -> None:
    """A weekly gathering keeps its own time zone, unless another is typed."""
    session = await _named(request, gathering_id)
    gathering = session.gathering
    signup.require_host(gathering, request.user, gathering.WORDING.host_moves)
    zone = gathering.weekly.zone if gathering.weekly else server_of(request).zone
    moving = gathering.schedule.starts_at if gathering.schedule else None
    typed = read_start(request, answer(request), zone, moving)
    to = typed._replace(weekly=scope == "all" and gathering.weekly is not None)
    if question := session.check_move(typed, to):
        signup.require_usual_host(gathering, request.user)  # It would take other weeks' place.
        await request.reply.privately(question)
    else:
        await move_to(request, session, to)


def read_start(
    request: Request, typed: str, zone: str | None, moving: float | None = None
) -> when.Start:
    """In the user's language, in English or in the server's."""
    now, server = request.services.tasks.now(), request.reply.public_reader
    return when.read(typed, now, zone, moving, host=request.reader, server=server)


async def move_to(request: Request, session: AnySession, to: when.Start) -> None:
    await session.move(request.user, to)
    await request.reply.privately(Screen(screens.start_summary(session.gathering)))


@handles("let-back")
async def _let_back(request: Request, gathering_id: str, user_id: str = "") -> None:
    session, user = await _named(request, gathering_id), user_id or answer(request)
    if not user.isdecimal():
        raise Stale
    await session.change(signup.let_back, request.user, int(user))
    news = Sentence("{who} can join in again.").filled(who=f"<@{int(user)}>")
    await request.reply.privately(Screen(news))


@handles("cancel")
async def _cancel(request: Request, gathering_id: str, sure: str = "") -> None:
    session = await _named(request, gathering_id)
    wording = session.gathering.WORDING
    if not sure:
        signup.require_host(session.gathering, request.user, wording.host_cancels)
        await request.reply.privately(screens.confirm_cancel(session.gathering))
        return
    await session.cancel(request.user, for_good=sure == "all")
    # Translators: Next week's game night.
    following = Sentence("Next week's is still on.") if session.gathering.weekly else ""
    await request.reply.privately(Screen(joined(" ", [wording.cancelled, following])))
