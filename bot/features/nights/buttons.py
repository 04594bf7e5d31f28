"""Planning a game night, coming to it and leaving it."""

from bot.chat.request import Request
from bot.chat.router import handles
from bot.common.refusal import Stale
from bot.features.gatherings import buttons as gathering
from bot.features.gatherings import signup
from bot.features.gatherings.finding import gathering_named
from bot.features.gatherings.registry import Gatherings
from bot.features.gatherings.screens import title
from bot.features.nights import clashes, evening, guests, scoring
from bot.features.nights.screens.night import POINTS, guest_page, host_page
from bot.features.nights.session import NightSession
from bot.features.nights.state import Night
from bot.features.standings.buttons import contest_page
from bot.features.standings.screens import seasons as render

SPARE_FOLLOW_UPS = 10  # for clicks that are still being answered


async def announce(request: Request, night: Night) -> None:
    """Asking for a night when the channel has one brings that one down."""
    for session in gathering.hosted_here(request):
        if isinstance(session, NightSession) and (
            found := clashes.clash(night, [session.gathering])
        ):
            await gathering.message(request, session).bring_down(request.reply)
            raise clashes.refusal(*found)
    await gathering.announce(request, night)


async def _session(request: Request, night_id: str) -> NightSession:
    session = await gathering_named(request, night_id, Night)
    if not isinstance(session, NightSession):
        raise Stale
    return session


async def _tell_guest(request: Request, session: NightSession) -> None:
    # A click has one answer. If that updates the night's message, the guest's page must be a
    # follow-up. So when follow-ups run low, the page is the answer and the message is edited later.
    if not request.reply.from_private and request.reply.has_follow_ups(SPARE_FOLLOW_UPS):
        await gathering.show(request, session)
    await request.reply.privately(guest_page(session.gathering, request.user.id))


@handles("going")
async def _going(request: Request, night_id: str) -> None:
    session = await _session(request, night_id)
    await session.change(guests.reply, request.user, "going")
    await gathering.show(request, session)


@handles("cant")
async def _cant(request: Request, night_id: str) -> None:
    session = await _session(request, night_id)
    await session.change(guests.reply, request.user, "cant")
    await gathering.show(request, session)


@handles("sit")
async def _sit_down(request: Request, night_id: str) -> None:
    session = await _session(request, night_id)
    await session.change(guests.sit_down, request.user, request.services.tasks.now())
    await _tell_guest(request, session)


@handles("break")
async def _take_break(request: Request, night_id: str) -> None:
    session = await _session(request, night_id)
    await session.step_out(request.user, "break")
    await _tell_guest(request, session)


@handles("home")
async def _go_home(request: Request, night_id: str) -> None:
    session = await _session(request, night_id)
    await session.step_out(request.user, "home")
    await _tell_guest(request, session)


@handles("plans")
async def _host_page(request: Request, night_id: str) -> None:
    night = (await _session(request, night_id)).gathering
    signup.require_host(night, request.user, "run")
    await request.reply.whisper(host_page(night))


@handles("last-call")
async def _last_call(request: Request, night_id: str) -> None:
    session = await _session(request, night_id)
    await session.change(evening.call_last, request.user, request.services.tasks.now())
    await request.reply.privately(host_page(session.gathering, "No more matches will be dealt."))


@handles("once")
async def _stop_repeating(request: Request, night_id: str) -> None:
    session = await _session(request, night_id)
    await session.change(signup.stop_repeating, request.user)
    await request.reply.privately(host_page(session.gathering, "This is the last of these nights."))


@handles("scores")
async def _show_scores(request: Request, night_id: str) -> None:
    session = request.services[Gatherings].find(night_id)
    here = session and session.gathering.guild_id == request.interaction.guild_id
    if isinstance(session, NightSession) and here and session.gathering.live:
        placings = list(scoring.standings(session.gathering).values())
        page = render.standings_page(title(session.gathering), POINTS, placings)
    else:
        page = await contest_page(request, night_id)
    await request.reply.whisper(page)
