"""Showing standings, and unranking a player."""

import asyncio

from bot.chat import places
from bot.chat.feature import Feature
from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common.refusal import Refusal, Stale
from bot.features.settings.commands import server_of
from bot.features.standings import boards, summaries, terms
from bot.features.standings.queries import alone, results, seasons, unranking
from bot.features.standings.screens import players
from bot.features.standings.screens import seasons as screens
from bot.screens.screen import Screen
from bot.tables.registry import Registry
from bot.tables.table import NO_SERVER
from sabacc import VARIANTS


async def contest_page(request: Request, contest_id: str, page: int = 0) -> Screen:
    guild_id, _ = places.require_server(request)
    contest = await seasons.contest(request.services.database, guild_id, contest_id)
    if contest is None:
        raise Refusal("That night left no standings.")
    return screens.contest_page(contest, page)


async def season_page(
    request: Request, which: int | None, variant: str | None = None, page: int = 0
) -> Screen:
    """With no number, the one under way."""
    database, (guild_id, _) = request.services.database, places.require_server(request)
    every = await seasons.seasons(database, guild_id)
    season = next((season for season in every if which in (None, season.number)), None)
    if season is None:
        raise Stale
    board = await seasons.season_board(database, guild_id, season, variant)
    term = await terms.current(database, guild_id, server_of(request))
    # Cutting it into pages words every line, and a season may have thousands.
    now = request.services.tasks.now()
    return await asyncio.to_thread(screens.season_page, board, term, now, page)


async def stats_page(request: Request, user_id: int, name: str, page: int = 0) -> Screen:
    """It is shown in private. Matches in DMs are counted only for their own player."""
    database, guild_id = request.services.database, request.interaction.guild_id or NO_SERVER
    own = await alone.record_of(database, user_id, with_dms=user_id == request.user.id)
    records = await results.records_of(database, guild_id, user_id)
    titles = await seasons.titles_of(database, guild_id, user_id)
    return players.stats(
        user_id, name, records, titles, own, request.reader, page, in_dm=not guild_id
    )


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
    screen = await stats_page(request, player.user_id, player.name, number(page))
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
    screen = await season_page(request, number(which), _game(variant), number(page))
    await request.reply.privately(screen)


@handles("season")
async def _show_season(request: Request, night_id: str) -> None:
    """The night's own season, which may have closed with it."""
    database, (guild_id, _) = request.services.database, places.require_server(request)
    which = await seasons.season_of(database, guild_id, night_id)
    await request.reply.send_ephemeral(await season_page(request, which))


@handles("unrank")
async def _unrank(request: Request, user_id: str) -> None:
    guild_id, database = places.require_admin(request), request.services.database
    player = await _player(request, user_id)
    if player is None:
        raise Refusal("They are off the leaderboards already.")
    month = results.month_of(request.services.tasks.now(), server_of(request).zone)
    await unranking.in_server(database, guild_id, player.user_id, month)
    await summaries.strike_out(database, request.services[Registry], guild_id, player.user_id)
    for feature in request.services.every(Feature):
        await feature.note_unranked(guild_id, player.user_id)
    await request.reply.privately(players.unranked(player))
