"""What only a night's host can do."""

from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common import zones
from bot.features.gatherings import signup, when
from bot.features.gatherings.buttons import move_to, named
from bot.features.nights import evening, finale, weeks
from bot.features.nights.screens.host import host_page
from bot.features.nights.session import NightSession
from sabacc.sentences import Sentence


@handles("plans")
async def _host_page(request: Request, night_id: str) -> None:
    night = (await named(request, night_id, NightSession)).gathering
    refusal = Sentence("Only its host or someone with Manage Messages can run the game night.")
    signup.require_host(night, request.user, refusal)
    await request.reply.privately(host_page(night, request.user))


@handles("last-call")
async def _last_call(request: Request, night_id: str) -> None:
    session = await named(request, night_id, NightSession)
    await session.change(evening.call_last, request.user, request.services.tasks.now())
    news = Sentence("No more matches will be dealt.")
    await request.reply.privately(host_page(session.gathering, request.user, news))


@handles("finale")
async def _call_finale(request: Request, night_id: str) -> None:
    session = await named(request, night_id, NightSession)
    await session.change(finale.call_early, request.user, request.services.tasks.now())
    news = Sentence("The next match is the finale.")
    await request.reply.privately(host_page(session.gathering, request.user, news))


@handles("once")
async def _stop_repeating(request: Request, night_id: str) -> None:
    session = await named(request, night_id, NightSession)
    await session.change(weeks.stop_repeating, request.user)
    news = Sentence("This is the last of these nights.")
    await request.reply.privately(host_page(session.gathering, request.user, news))


@handles("move-anyway")
async def _move_anyway(request: Request, night_id: str, at: str, minutes: str, zone: str) -> None:
    """There is a `zone` if every week moves."""
    session = await named(request, night_id, NightSession)
    zone = zone and next(iter(zones.meanings(zone, None)), "")
    to = when.read(f"<t:{number(at)}>", request.services.tasks.now(), zone or None)
    await move_to(request, session, to._replace(minutes=number(minutes) or None, weekly=bool(zone)))
