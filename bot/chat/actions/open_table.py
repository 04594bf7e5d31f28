"""An open table's own buttons. Its Join is the lobby's."""

from bot.chat.actions.router import at_table
from bot.chat.visit import Visit
from bot.tables import hosting, open_table


@at_table("rebuy")
async def _rebuy(visit: Visit) -> None:
    await visit.change(open_table.rebuy)
    await (visit.show_hand() if visit.reply.from_private else visit.show_table())


@at_table("stand-up")
async def _leave(visit: Visit) -> None:
    await visit.change(hosting.leave)
    await visit.show_table()


@at_table("last-hand")
async def _last_hand(visit: Visit) -> None:
    await visit.change(open_table.call_last_hand)
    await visit.show_table()
