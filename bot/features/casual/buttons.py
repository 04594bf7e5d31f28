"""Opening an ordinary table, at first and again."""

from collections.abc import Sequence

from bot.chat.request import Request
from bot.chat.router import handles
from bot.common.names import FORGOTTEN, shown
from bot.common.refusal import Refusal
from bot.features.campaigns import scene_setting
from bot.features.campaigns.policy import scene_of
from bot.features.settings.commands import require_place
from bot.features.solo.policy import Solo, make_room
from bot.screens.text import bold
from bot.tables import droids, lobby
from bot.tables.buttons.lobby import take_seat
from bot.tables.house_rules import HouseRules
from bot.tables.registry import Registry
from bot.tables.request import at
from bot.tables.table import Table
from sabacc.advice import Level
from sabacc.sentences import Sentence


async def open_lobby(
    request: Request, rules: HouseRules, levels: Sequence[Level], repeats: Table | None = None
) -> None:
    services, place = request.services, require_place(request)
    table = lobby.new_table(*place, request.user, rules, services.tasks.now())
    if not request.reply.in_server:
        table.policy = Solo()
    droids.seat_droids(table, levels)
    if repeats:
        scene_setting.repeat(table, repeats)
    before = make_room if table.policy.in_dm else None
    async with at(request, await services[Registry].open(table, before)) as opened:
        await opened.publisher.live.repost(request.reply)


@handles("again")
async def _play_again(request: Request, table_id: str) -> None:
    """The first to press it hosts the next table, and the others join that."""
    old = await request.services[Registry].recall(table_id)
    if old is None or old.live or old.channel_id != request.interaction.channel_id:
        raise Refusal("That table is long gone. Open another with `/sabacc start`.")
    if current := await request.services[Registry].lobby_in(old.channel_id):
        if scene_of(current.table) and current.table.host_id == request.user.id:  # a doubled click
            raise Refusal("Your new table is open already. `/sabacc table` shows it.")
        await take_seat(request, current)
        await request.reply.say(Sentence("You have a seat at the new table."))
    elif not scene_of(old):
        await open_lobby(request, old.rules, [s.droid for s in old.seats if s.droid and not s.left])
    elif request.user.id == old.host_id:
        await open_lobby(request, old.rules, [], repeats=old)
    else:
        raise Refusal(
            "Only {host} can set this scene again. `/sabacc start` opens an ordinary table.",
            host=bold(shown(old.policy.host_name or FORGOTTEN)),
        )
