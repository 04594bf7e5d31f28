"""Closing a season by hand."""

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common.refusal import Refusal
from bot.features.closing import queries
from bot.features.closing.messages import Keepers
from bot.features.closing.screens import closing
from bot.features.standings.queries.seasons import Season, SeasonBoard, season_board, seasons


async def season_to_close(request: Request) -> SeasonBoard:
    board = await season_board(request.services.database, places.require_admin(request))
    if not board.tallies:
        raise Refusal(
            "No night or tournament has counted in season {number}, so it has no champion yet.",
            number=board.season.number,
        )
    return board


@handles("close-season")
async def _close(request: Request, which: str) -> None:
    database, guild_id = request.services.database, places.require_admin(request)
    closed = Season(number(which), request.services.tasks.now())
    current = (await seasons(database, guild_id))[0]
    if closed.number == current.number:
        await season_to_close(request)
    if closed.number != current.number or not await queries.close(database, guild_id, closed):
        raise Refusal("That season is closed already. `/sabacc leaderboard past:` shows it.")
    request.services[Keepers].recheck(guild_id)
    page = closing(await season_board(database, guild_id, closed))
    await request.reply.announce_or_send_ephemeral(page)
