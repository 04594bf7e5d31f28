"""Showing standings, closing a season, and unranking a player."""

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common.names import shown
from bot.common.refusal import Refusal, Stale
from bot.features.settings.commands import server_of
from bot.features.standings import boards
from bot.features.standings.queries import results, seasons, unranking
from bot.features.standings.queries.seasons import SeasonBoard, season_board
from bot.features.standings.screens import players
from bot.features.standings.screens import seasons as screens
from bot.screens.screen import Screen
from sabacc import VARIANTS
from sabacc.sentences import Text


async def contest_page(request: Request, contest_id: str, page: int = 0) -> Screen:
    guild_id, _ = places.require_server(request)
    contest = await seasons.contest(request.services.database, guild_id, contest_id)
    if contest is None:
        raise Refusal("That night left no standings.")
    return screens.contest_page(contest, page)


async def stats_page(request: Request, user_id: int, name: Text, page: int = 0) -> Screen:
    database, (guild_id, _) = request.services.database, places.require_server(request)
    records = await results.records_of(database, guild_id, user_id)
    titles = await seasons.titles_of(database, guild_id, user_id)
    return players.stats(user_id, name, records, titles, page)


async def leaderboard_page(
    request: Request, period: boards.Period, variant: str | None, month: str = "", page: int = 0
) -> Screen:
    database, now = request.services.database, request.services.tasks.now()
    guild_id, _ = places.require_server(request)
    counted = month or results.month_of(now, server_of(request).zone)
    top = await boards.leaders(database, guild_id, variant, period, now, counted)
    return players.leaderboard(period, top, month, variant, page)


async def _player(request: Request, user_id: str) -> results.Player | None:
    guild_id, _ = places.require_server(request)
    found = await results.search(request.services.database, guild_id, user_id)
    return next((player for player in found if str(player.user_id) == user_id), None)


def _game(key: str) -> str | None:
    if key and key not in VARIANTS:
        raise Stale
    return key or None


@handles("placings")
async def _turn_contest(request: Request, contest_id: str, page: str) -> None:
    await request.reply.privately(await contest_page(request, contest_id, number(page)))


@handles("stats")
async def _turn_stats(request: Request, user_id: str, page: str) -> None:
    if (player := await _player(request, user_id)) is None:
        raise Stale
    screen = await stats_page(request, player.user_id, shown(player.name), number(page))
    await request.reply.privately(screen)


@handles("leaders")
async def _turn_leaders(request: Request, key: str, month: str, variant: str, page: str) -> None:
    period = next((period for period in players.PERIODS if period == key), None)
    months = await results.months(request.services.database, places.require_server(request)[0])
    if period is None or month not in ("", *months):
        raise Stale
    screen = await leaderboard_page(request, period, _game(variant), month, number(page))
    await request.reply.privately(screen)


@handles("season-page")
async def _turn_season(request: Request, which: str, variant: str, page: str) -> None:
    database, (guild_id, _) = request.services.database, places.require_server(request)
    every = await seasons.seasons(database, guild_id)
    season = next((season for season in every if season.number == number(which)), None)
    if season is None:
        raise Stale
    board = await season_board(database, guild_id, season, _game(variant))
    await request.reply.privately(screens.season_page(board, number(page)))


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
    player = await _player(request, user_id)
    if player is None:
        raise Refusal("They are off the leaderboards already.")
    month = results.month_of(request.services.tasks.now(), server_of(request).zone)
    await unranking.in_server(database, guild_id, player.user_id, month)
    await request.reply.privately(players.unranked(player))
