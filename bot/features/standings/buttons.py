"""Showing standings, closing a season, and unranking a player."""

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common.refusal import Refusal
from bot.features.settings.commands import server_of
from bot.features.standings.queries import results, seasons, unranking
from bot.features.standings.queries.seasons import SeasonBoard, season_board
from bot.features.standings.screens import seasons as screens
from bot.features.standings.screens.players import unranked
from bot.screens.screen import Screen


async def contest_page(request: Request, contest_id: str) -> Screen:
    guild_id, _ = places.require_server(request)
    contest = await seasons.contest(request.services.database, guild_id, contest_id)
    if contest is None:
        raise Refusal("That night left no standings.")
    return screens.contest_page(contest)


@handles("season")
async def _show_season(request: Request, _night_id: str) -> None:
    board = await season_board(request.services.database, places.require_server(request)[0])
    await request.reply.send_ephemeral(screens.season_page(board))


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
    closed = seasons.Season(number(which), request.services.tasks.now())
    current = (await seasons.seasons(database, guild_id))[0]
    if closed.number == current.number:
        await season_to_close(request)
    if closed.number != current.number or not await seasons.close(database, guild_id, closed):
        raise Refusal("That season is closed already. `/sabacc leaderboard past:` shows it.")
    page = screens.season_page(await season_board(database, guild_id, closed))
    await request.reply.announce_or_send_ephemeral(page)


@handles("unrank")
async def _unrank(request: Request, user_id: str) -> None:
    guild_id, database = places.require_admin(request), request.services.database
    found = await results.search(database, guild_id, user_id)
    player = next((player for player in found if str(player.user_id) == user_id), None)
    if player is None:
        raise Refusal("They are off the leaderboards already.")
    month = results.month_of(request.services.tasks.now(), server_of(request).zone)
    await unranking.in_server(database, guild_id, player.user_id, month)
    await request.reply.privately(unranked(player))
