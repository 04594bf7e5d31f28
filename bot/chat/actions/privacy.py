"""`/sabacc forget`."""

from bot.chat.actions.router import anywhere
from bot.chat.visit import Visit
from bot.render import ids
from bot.render.screen import Button, Screen
from bot.tables import privacy
from bot.tables.refusal import Stale


async def ask(visit: Visit) -> None:
    text = (
        "This deletes all that I have stored about you, in every server, and gives up any seat "
        "that you hold. It cannot be undone. Messages already posted stay as they are."
    )
    confirm = Button("Forget me", ids.make("forget", str(visit.user.id)), "danger")
    await visit.reply.whisper(Screen(text, rows=((confirm,),)))


@anywhere("forget")
async def _forget(visit: Visit, user_id: str) -> None:
    if user_id != str(visit.user.id):
        raise Stale
    services = visit.cantina.services
    await visit.cantina.tournaments.forget(visit.user.id)
    await privacy.forget(services.database, visit.cantina.tables, visit.user.id)
    services.closed_dms.discard(visit.user.id)
    await visit.reply.privately(Screen("Done. You were never here."))
