"""The list of a player's tables, in their DMs."""

from collections.abc import Sequence

from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common.refusal import Stale
from bot.tables.registry import Registry
from bot.tables.screens.by_post import my_tables
from bot.tables.table import Table


async def show_tables(request: Request, tables: Sequence[Table], page: int = 0) -> None:
    servers = {t.guild_id: request.services.transport.server_name(t.guild_id) for t in tables}
    await request.reply.privately(my_tables(tables, request.user.id, servers, page))


@handles("my-tables")
async def _turn_page(request: Request, owner: str, page: str) -> None:
    sessions = await request.services[Registry].of_user(request.user.id)
    if owner != str(request.user.id) or not sessions:
        raise Stale
    await show_tables(request, [session.table for session in sessions], number(page))
