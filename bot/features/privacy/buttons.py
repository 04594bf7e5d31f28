"""Deleting all that the features have stored about a user."""

from dataclasses import replace
from functools import partial

from bot.chat.feature import Feature
from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.chat.services import Services
from bot.common.refusal import Stale
from bot.features.gatherings.registry import Gatherings
from bot.features.privacy import screens


async def ask(request: Request, page: int = 0) -> None:
    every = (session.gathering for session in request.services[Gatherings])
    hosted = [g for g in every if g.live and g.host_id == request.user.id]
    await request.reply.privately(screens.asking(request.user.id, hosted, request.reader, page))


@handles("hosted")
async def _turn_page(request: Request, _user_id: str, page: str) -> None:
    await ask(request, number(page))


@handles("forget")
async def _forget(request: Request, user_id: str) -> None:
    if user_id != str(request.user.id):
        raise Stale
    services = request.services
    reader = request.reader  # Their language is about to be forgotten too.
    # Just after a restore, noting this user would hide those who are yet to be forgotten again.
    await services.caretaker.forget_again(partial(forget, services))
    kept = await forget(services, request.user.id)
    await services.caretaker.note_forgetting(request.user.id)
    done = screens.done(kept, backed_up=services.caretaker.has_copies)
    await request.reply.privately(replace(done, text=reader.word(done.text)))


async def forget(services: Services, user_id: int) -> int:
    """Returns how many games keep the bare id until they end."""
    features, kept = services.every(Feature), 0
    for feature in reversed(features):  # Giving up a seat may end a match, and add a result.
        kept += await feature.forget_user(user_id)
    for feature in features:
        for name, theirs in feature.USER_ROWS.items():
            await services.database.delete_in_batches(name, theirs, user_id)
    services.transport.faces.forget(user_id)
    return kept
