"""The buttons that only a table in a DM has."""

from bot.chat.router import number
from bot.common.names import User
from bot.common.refusal import Stale
from bot.features.solo.policy import Solo
from bot.features.solo.screens import end_page
from bot.tables import hosting, turns
from bot.tables.draft import Draft
from bot.tables.request import TableRequest, at_table


@at_table("next-hand")
async def _next_hand(request: TableRequest, deal: str) -> None:
    await request.change(_deal_next, number(deal))
    await request.show_move()


@at_table("end")
async def _end(request: TableRequest, sure: str = "") -> None:
    if not isinstance(request.table.policy, Solo):
        raise Stale
    if sure:
        await request.change(hosting.end)
        await request.show_table()
    else:
        await request.show_page(end_page(request.table))


def _deal_next(draft: Draft, user: User, deal: int) -> None:
    """A showdown stays until its player has read it. A doubled click skips nothing."""
    table = draft.table
    table.require_dealt()
    table.require_seat(user)
    if isinstance(table.policy, Solo) and table.resumes_at and table.match.view().deal == deal:
        table.resumes_at = None
        turns.go_on(draft)
