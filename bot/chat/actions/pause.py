"""A pause that the host has called."""

from bot.chat.actions.router import at_table, number
from bot.chat.table_request import TableRequest
from bot.render.seats import pause_line
from bot.tables import pausing


@at_table("extend")
async def _extend(request: TableRequest, extensions_seen: str) -> None:
    await request.change(pausing.extend, number(extensions_seen))
    await request.reply.say(pause_line(request.table))
