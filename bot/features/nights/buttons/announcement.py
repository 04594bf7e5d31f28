"""Answering a night's announcement."""

from bot.chat.request import Request
from bot.chat.router import handles
from bot.features.gatherings.buttons import named, show
from bot.features.nights import guests
from bot.features.nights.session import NightSession


@handles("going")
async def _going(request: Request, night_id: str) -> None:
    session = await named(request, night_id, NightSession)
    await session.change(guests.reply, request.user, "going")
    await show(request, session)


@handles("cant")
async def _cant(request: Request, night_id: str) -> None:
    session = await named(request, night_id, NightSession)
    await session.change(guests.reply, request.user, "cant")
    await show(request, session)
