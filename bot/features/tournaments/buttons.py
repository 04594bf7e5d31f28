"""Entering a tournament, and withdrawing before it starts."""

from bot.chat.request import Request
from bot.chat.router import handles
from bot.features.gatherings.buttons import named, show
from bot.features.tournaments import entries
from bot.features.tournaments.session import TournamentSession


@handles("enter")
async def _enter(request: Request, tournament_id: str) -> None:
    session = await named(request, tournament_id, TournamentSession)
    await session.change(entries.enter, request.user)
    await show(request, session)


@handles("withdraw")
async def _withdraw(request: Request, tournament_id: str) -> None:
    session = await named(request, tournament_id, TournamentSession)
    await session.change(entries.withdraw, request.user)
    await show(request, session)
