"""Looking up standings, and closing a season."""

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common.refusal import Refusal
from bot.features.settings.places import server_of
from bot.features.standings import boards as standings
from bot.features.standings.boards import Past
from bot.features.standings.queries import results, unranking
from bot.features.standings.queries import seasons as store
from bot.features.standings.queries.seasons import Contest, Season
from bot.features.standings.screens import seasons as render
from bot.features.standings.screens.players import leaderboard, pick_label
from bot.screens.screen import Screen
from bot.screens.text import bold, numbered_apart
from sabacc import VARIANTS
from sabacc.notation import tidy
from sabacc.words import with_names


def labelled(found: dict[str, Past], typed: str, zone: str | None) -> dict[str, str]:
    """The labels, by key, that have every word of what was typed."""
    labels = numbered_apart({key: render.past_label(past, zone) for key, past in found.items()})
    words = tidy(typed).split()
    return {k: label for k, label in labels.items() if all(w in tidy(label) for w in words)}


async def past_page(request: Request, typed: str, variant: str | None) -> Screen:
    database, guild_id = request.services.database, places.require_server(request)[0]
    found = await standings.past(database, guild_id)
    alike = labelled(found, typed, server_of(request).zone)
    exact = [key for key, label in alike.items() if tidy(label) == tidy(typed)]
    keys = [typed] if typed in found else exact or list(alike)
    if len(keys) != 1:
        fault = "More than one night, month or season" if keys else "No night, month or season here"
        raise Refusal(f"{fault} goes by that name. Pick one from the list as you type.")
    past = found[keys[0]]
    if isinstance(past, Season):
        return render.season_page(await standings.season_board(database, guild_id, past, variant))
    if isinstance(past, Contest):
        if variant not in (None, past.variant):
            played = VARIANTS[past.variant].name
            raise Refusal(
                with_names(
                    f"The game at {{0}} was {played}. Leave `variant` out.", [bold(past.name)]
                )
            )
        return await contest_page(request, past.id)
    now = request.services.tasks.now()
    boards = await standings.leaders(database, guild_id, variant, "month", now, past)
    return leaderboard("month", boards, past)


async def contest_page(request: Request, contest_id: str) -> Screen:
    guild_id, _ = places.require_server(request)
    contest = await store.contest(request.services.database, guild_id, contest_id)
    if contest is None:
        raise Refusal("That night left no standings.")
    return render.contest_page(contest)


async def season_so_far(request: Request, variant: str | None = None) -> Screen:
    guild_id, _ = places.require_server(request)
    return render.season_page(
        await standings.season_board(request.services.database, guild_id, None, variant)
    )


@handles("season")
async def _show_season(request: Request, _night_id: str) -> None:
    await request.reply.whisper(await season_so_far(request))


async def _to_close(request: Request) -> standings.SeasonBoard:
    board = await standings.season_board(request.services.database, places.require_admin(request))
    if not board.tallies:
        raise Refusal(
            f"No night or tournament has counted in season {board.season.number}, so it has no "
            "champion yet."
        )
    return board


async def ask_to_close(request: Request) -> None:
    await request.reply.whisper(render.confirm_close(await _to_close(request)))


@handles("close-season")
async def _close(request: Request, which: str) -> None:
    database, guild_id = request.services.database, places.require_admin(request)
    closed = Season(number(which), request.services.tasks.now())
    current = (await store.seasons(database, guild_id))[0]
    if closed.number == current.number:
        await _to_close(request)
    if closed.number != current.number or not await store.close(database, guild_id, closed):
        raise Refusal("That season is closed already. `/sabacc leaderboard past:` shows it.")
    page = render.season_page(await standings.season_board(database, guild_id, closed))
    await request.reply.announce_or_whisper(page)


@handles("unrank")
async def _unrank(request: Request, user_id: str) -> None:
    guild_id, services = places.require_admin(request), request.services
    found = await results.ranked(services.database, guild_id, user_id, -1)
    player = next((row for row in found if str(row[0]) == user_id), None)
    if player is None:
        raise Refusal("They are off the leaderboards already.")
    await unranking.in_server(services.database, guild_id, player[0], services.tasks.now())
    who = bold(pick_label(*player))
    text = f"{who} is off the leaderboards. If they play again, they start afresh."
    await request.reply.privately(Screen(text))
