"""`/sabacc forget`."""

from bot.chat.request import Request
from bot.chat.router import anywhere
from bot.common.refusal import Stale
from bot.features.privacy import screens as render
from bot.tables import forgetting as privacy


async def ask(request: Request) -> None:
    every = (held.gathering for held in request.services.gatherings)
    hosted = [g for g in every if g.live and g.host_id == request.user.id]
    await request.reply.whisper(render.asking(request.user.id, hosted))


@anywhere("forget")
async def _forget(request: Request, user_id: str) -> None:
    if user_id != str(request.user.id):
        raise Stale
    services = request.services
    stores = services.database, services.tables, services.gatherings
    kept = await privacy.forget(*stores, request.user.id, services.tasks.now())
    services.inboxes.forget(request.user.id)
    await services.caretaker.note_forgetting()
    await request.reply.privately(render.done(kept, backed_up=services.caretaker.has_copies))
