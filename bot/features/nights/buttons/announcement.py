"""Answering a night's announcement."""

from bot.chat.request import Request
from bot.chat.router import answer, handles
from bot.common.refusal import Refusal
from bot.features.gatherings.buttons import message, named, show
from bot.features.nights import games, guests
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


@handles("vote")
async def _vote(request: Request, night_id: str) -> None:
    session = await named(request, night_id, NightSession)
    try:
        await session.change(games.vote, request.user, answer(request))
    except Refusal:
        if session.live:  # A menu goes on showing a refused pick until its message is edited.
            await message(request, session).redraw(request.reply)
        raise
    await show(request, session)
