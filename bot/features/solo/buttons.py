"""A private table's own buttons. Its lobby's and its moves are those of any table."""

from bot.chat.router import at_table, number
from bot.common.refusal import Stale
from bot.features.solo.screens import end_page
from bot.tables import hosting, private
from bot.tables.request import TableRequest


@at_table("next-hand")
async def _next_hand(request: TableRequest, deal: str) -> None:
    await request.change(private.next_hand, number(deal))
    await request.show_move()


@at_table("end")
async def _end(request: TableRequest, sure: str = "") -> None:
    if not request.table.private:
        raise Stale
    if sure:
        await request.change(hosting.end)
        await request.show_table()
    else:
        await request.show_page(end_page(request.table))
