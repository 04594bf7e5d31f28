"""Starting the day's one try, going back to it, sharing it, and the board."""

from dataclasses import replace

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import handles, number
from bot.common.refusal import Refusal, Stale
from bot.features.daily import messages, queries, screens
from bot.features.daily.deal import RULES, day_of
from bot.features.daily.dealer import Dealer
from bot.features.daily.policy import Daily
from bot.features.daily.queries import Try
from bot.features.solo.messages import deal_alone, lead_to_dm
from bot.screens.screen import Screen
from bot.tables import hosting
from bot.tables.registry import Registry
from bot.tables.request import at
from bot.tables.session import Session
from sabacc.sentences import Sentence
from sabacc.words import joined


@handles("daily")
async def _daily(request: Request, _subject: str) -> None:
    await open_daily(request)


async def open_daily(request: Request, asked_in: int = 0) -> None:
    """Whatever comes next for the user: the invitation, their try, or its result."""
    services, user_id, today = request.services, request.user.id, _today(request)
    if request.reply.in_server:
        asked_in = request.channel_id
    if under_way := await _under_way(request):
        session, policy = under_way
        if policy.day >= today and not request.reply.in_server:
            await _show_table(request, session)
        else:
            await lead_to_dm(request, screens.unfinished(session.id, policy.day, today, asked_in))
    elif done := await queries.try_of(services.database, user_id, today):
        await request.reply.send_ephemeral(await _result(request, done, asked_in))
    else:
        await _require_not_forgotten(request, today)
        deal = await services[Dealer].deal_for(today)
        streak = await queries.streak_of(services.database, user_id)
        await lead_to_dm(request, screens.invitation(deal, streak, asked_in))


async def _result(request: Request, done: Try, asked_in: int) -> Screen:
    database, guild_id = request.services.database, request.interaction.guild_id
    streak = await queries.streak_of(database, request.user.id)
    shown = screens.result(done, streak.on(done.day), streak.best, done.day)
    if guild_id and await queries.has_shared(database, guild_id, done.day, request.user.id):
        shown = replace(shown, text=Sentence("You have shared it in this server."))
    else:
        shown = screens.offering_share(shown, done, asked_in)
    return screens.with_board(shown, done.day) if guild_id else shown


@handles("daily-deal")
async def _deal(request: Request, day: str, asked_in: str) -> None:
    """The only press that spends a try."""
    services, user_id, channel_id = request.services, request.user.id, _channel(asked_in)
    async with services[Dealer].serving(user_id):
        today = _today(request)
        # The table is looked for first: if it ends meanwhile, its try has been recorded.
        spent = await _under_way(request) or await queries.try_of(services.database, user_id, today)
        if spent or number(day) != today:
            await open_daily(request, channel_id)
            return
        await _require_not_forgotten(request, today)
        deal = await services[Dealer].deal_for(today)
        try:
            await deal_alone(request, RULES, Daily.of(deal, channel_id), deal.rivals)
        finally:  # The try is spent once its table is saved, even if that was never shown.
            if await _under_way(request):
                await queries.begin_try(services.database, user_id, today, deal.par)


@handles("daily-resume")
async def _resume(request: Request, table_id: str) -> None:
    under_way = await _under_way(request)
    if under_way and under_way[0].id == table_id and not request.reply.in_server:
        await _show_table(request, under_way[0])
    else:
        await open_daily(request)


@handles("daily-drop")
async def _give_up(request: Request, table_id: str, asked_in: str) -> None:
    channel_id, under_way = _channel(asked_in), await _under_way(request)
    if under_way and under_way[0].id == table_id:
        await under_way[0].change(hosting.close, "host")
    await open_daily(request, channel_id)


@handles("daily-next")
async def _next_deal(request: Request, played: str, asked_in: str) -> None:
    if number(played) == (today := _today(request)):
        raise Refusal(screens.next_deal(today))
    await open_daily(request, _channel(asked_in))


@handles("daily-share")
async def _share(request: Request, day: str, channel_id: str) -> None:
    services, user_id = request.services, request.user.id
    async with services[Dealer].serving(user_id):
        done = await queries.try_of(services.database, user_id, _day(request, day))
        if done is None or done.credits is None:
            raise Refusal("I have no score of yours for that day. `/sabacc daily` deals today's.")
        guild_id = await messages.share(request, done, _channel(channel_id))
    shown = screens.board(
        done.day, await queries.board(services.database, guild_id, done.day), user_id
    )
    if not request.reply.in_server:  # Its pages turn only in its server.
        shown = replace(shown, rows=())
    # Translators: The board is the day's ranking.
    notice = Sentence("Your score is shared. Here is that server's board.")
    await request.reply.privately(replace(shown, text=notice))


@handles("daily-board")
async def _board(request: Request, day: str, page: str = "0") -> None:
    (guild_id, _), which = places.require_server(request), _day(request, day)
    entries = await queries.board(request.services.database, guild_id, which)
    shown = screens.board(which, entries, request.user.id, number(page))
    await request.reply.privately(shown)


async def _require_not_forgotten(request: Request, today: int) -> None:
    """Nothing is stored about whoever was forgotten, so after a restart only their DM can tell."""
    dealer = request.services[Dealer]
    if dealer.forgotten.get(request.user.id) == today or (
        not request.reply.in_server
        and await dealer.has_forgotten_a_try(today)
        and await messages.has_result_in_dm(request, today)
    ):
        played = Sentence("You have had today's try.")
        raise Refusal(joined(" ", [played, screens.next_deal(today)]))


async def _under_way(request: Request) -> tuple[Session, Daily] | None:
    for session in await request.services[Registry].of_user(request.user.id):
        if session.live and isinstance(policy := session.table.policy, Daily):
            return session, policy
    return None


async def _show_table(request: Request, session: Session) -> None:
    async with at(request, session) as found:
        await found.publisher.live.repost(request.reply)


def _today(request: Request) -> int:
    return day_of(request.services.tasks.now())


def _day(request: Request, text: str) -> int:
    if not 0 <= (day := number(text)) <= _today(request):
        raise Stale
    return day


def _channel(text: str) -> int:
    """Its id, which has more digits than `number` reads."""
    if not text.isdecimal():
        raise Stale
    return int(text)
