"""Opening a tournament and entering it."""

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import handles
from bot.common.refusal import Stale
from bot.features.gatherings import buttons as gathering
from bot.features.gatherings import planning
from bot.features.gatherings.finding import gathering_named
from bot.features.tournaments import entries
from bot.features.tournaments.session import TournamentSession
from bot.features.tournaments.state import Tournament
from bot.tables.house_rules import HouseRules


async def open_sign_up(
    request: Request, name: str, rules: HouseRules, table_size: int, when: str | None
) -> None:
    """A channel holds one tournament. Asking again brings its message down."""
    for session in gathering.hosted_here(request):
        if isinstance(session, TournamentSession):
            places.require_channel(request, *gathering.THREADS)
            await gathering.message(request, session).bring_down(request.reply)
            await request.reply.say("This channel already has a tournament, and there it is.")
            return
    place, now = gathering.require_place(request, Tournament), request.services.tasks.now()
    planned = None if when is None else planning.plan_tournament(request, when)
    tournament = entries.new_tournament(place, request.user, name, rules, table_size, planned, now)
    await gathering.announce(request, tournament)


async def _session(request: Request, tournament_id: str) -> TournamentSession:
    session = await gathering_named(request, tournament_id, Tournament)
    if not isinstance(session, TournamentSession):
        raise Stale
    return session


@handles("enter")
async def _enter(request: Request, tournament_id: str) -> None:
    session = await _session(request, tournament_id)
    await session.change(entries.enter, request.user)
    await gathering.show(request, session)


@handles("withdraw")
async def _withdraw(request: Request, tournament_id: str) -> None:
    session = await _session(request, tournament_id)
    await session.change(entries.withdraw, request.user)
    await gathering.show(request, session)
