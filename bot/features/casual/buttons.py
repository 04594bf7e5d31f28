"""Opening an ordinary table, at first and again."""

from collections.abc import Sequence

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import handles
from bot.common.names import FORGOTTEN, User, shown
from bot.common.refusal import Refusal, Stale
from bot.features.campaigns import scene_setting
from bot.features.campaigns.policy import scene_of
from bot.features.casual.messages import invite
from bot.features.casual.policy import Challenge
from bot.features.settings.commands import require_place, server_of
from bot.features.solo.policy import Solo, make_room
from bot.screens.text import bold
from bot.tables import droids, hosting, lobby
from bot.tables.buttons.lobby import take_seat
from bot.tables.draft import Draft
from bot.tables.house_rules import HouseRules
from bot.tables.registry import Registry
from bot.tables.request import TableRequest, at, at_table
from bot.tables.session import Session
from bot.tables.table import Table
from sabacc.sentences import Sentence
from sabacc.words import joined


async def open_lobby(
    request: Request,
    rules: HouseRules,
    rivals: Sequence[droids.Rival],
    repeats: Table | None = None,
) -> Session:
    services, place = request.services, require_place(request)
    table = lobby.new_table(*place, request.user, rules, services.tasks.now())
    if not request.reply.in_server:
        table.policy = Solo()
    droids.seat_droids(table, rivals)
    if repeats:
        scene_setting.repeat(table, repeats)
    before = make_room if table.policy.in_dm else None
    async with at(request, await services[Registry].open(table, before)) as opened:
        await opened.publisher.live.repost(request.reply)
    return opened.session


@handles("play")
async def _play(request: Request, _subject: str) -> None:
    """A new lobby, or the way to the table that the channel has."""
    tables, channel_id = request.services[Registry], request.channel_id
    session = await tables.lobby_in(channel_id) or tables.in_channel(channel_id)
    if session and not _gives_way(session.table, request):
        async with at(request, session) as found:
            await _lead_to_table(found)
    else:
        rules = server_of(request).starting_rules(None, None, None, None)
        rivals = 0 if request.reply.in_server else droids.USUAL_DROIDS
        await open_lobby(request, rules, ["normal"] * rivals)


def _gives_way(table: Table, request: Request) -> bool:
    """Whether it is other people's, and has waited for long enough to be replaced."""
    free_at, user_id = hosting.free_at(table), request.user.id
    abandoned = free_at is not None and request.services.tasks.now() >= free_at
    return abandoned and table.seat_of(user_id) is None and user_id not in table.policy.invited


async def _lead_to_table(request: TableRequest) -> None:
    table = request.table
    seated = table.seat_of(request.user.id) is not None
    if seated and table.phase == "playing" and not table.policy.in_dm:
        await request.note_presence()
        await request.show_hand()
        return
    if not table.policy.in_dm:
        places.require_channel(request)
    if not seated and not table.game:
        await take_seat(request, request.session)
    if not table.resumes_at or table.policy.in_dm:  # A showdown has the channel to itself.
        await request.publisher.live.repost(request.reply)
    if not seated and table.is_open and table.game:
        await request.reply.say(Sentence("Press **Join** to be dealt in at this table."))
    elif not seated and table.game:
        busy = Sentence("A match is under way here. For your own, use another channel or a thread.")
        await request.reply.say(joined(" ", [busy, table.policy.advice_to_latecomers()]))


@handles("again")
async def _play_again(request: Request, table_id: str) -> None:
    """The first to press it hosts the next table, and the others join that."""
    old = await request.services[Registry].recall(table_id)
    if old is None or old.live or old.channel_id != request.interaction.channel_id:
        raise Refusal("That table is long gone. Open another with `/sabacc start`.")
    current = await request.services[Registry].lobby_in(old.channel_id)
    if current and not _gives_way(current.table, request):
        if scene_of(current.table) and current.table.host_id == request.user.id:  # a doubled click
            raise Refusal("Your new table is open already. `/sabacc table` shows it.")
        await take_seat(request, current)
        await request.reply.say(Sentence("You have a seat at the new table."))
    elif rival := _rival_at(old, request.user):
        await invite(request, old.rules, rival)
    elif not scene_of(old):
        await open_lobby(request, old.rules, droids.rivals_at(old))
    elif request.user.id == old.host_id:
        await open_lobby(request, old.rules, [], repeats=old)
    else:
        raise Refusal(
            "Only {host} can set this scene again. `/sabacc start` opens an ordinary table.",
            host=bold(shown(old.policy.host_name or FORGOTTEN)),
        )


def _rival_at(old: Table, user: User) -> int | None:
    """For a rematch, if the user played this challenge."""
    players = old.policy.invited if isinstance(old.policy, Challenge) and old.game else ()
    return next((other for other in players if other != user.id and user.id in players), None)


@at_table("call-off")
async def _withdraw_challenge(request: TableRequest) -> None:
    await request.change(_withdraw)
    await request.show_table()


def _withdraw(draft: Draft, user: User) -> None:
    table = draft.table
    table.require_live()
    if not isinstance(table.policy, Challenge):
        raise Stale
    if table.game:
        raise Refusal("The challenge has been accepted. To give up your seat, use `/sabacc leave`.")
    only = Sentence(
        "Only {host} or someone with Manage Messages can withdraw it. You can ignore it."
    )
    table.require_host(user, only)
    hosting.close(draft, "time")
