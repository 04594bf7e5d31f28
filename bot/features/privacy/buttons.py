"""`/sabacc forget`."""

from bot.chat.feature import Feature
from bot.chat.request import Request
from bot.chat.router import handles
from bot.common.refusal import Stale
from bot.features.gatherings.registry import Gatherings
from bot.features.privacy import screens as render


async def ask(request: Request) -> None:
    every = (held.gathering for held in request.services[Gatherings])
    hosted = [g for g in every if g.live and g.host_id == request.user.id]
    await request.reply.whisper(render.asking(request.user.id, hosted))


@handles("forget")
async def _forget(request: Request, user_id: str) -> None:
    if user_id != str(request.user.id):
        raise Stale
    services, kept = request.services, 0
    features = services.every(Feature)
    for feature in reversed(features):  # Giving up a seat may end a match, and add a result.
        kept += await feature.forget_user(request.user.id)
    for feature in features:
        for name, theirs in feature.USER_ROWS.items():
            await services.database.delete_gently(name, theirs, request.user.id)
    await services.caretaker.note_forgetting()
    await request.reply.privately(render.done(kept, backed_up=services.caretaker.has_copies))
