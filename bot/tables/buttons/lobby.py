"""Before the deal, and after the standings."""

from collections.abc import Sequence

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import answer, anywhere, at_table
from bot.common.refusal import Refusal
from bot.features.campaigns import scene_setting
from bot.screens.screen import Screen
from bot.tables import droids, leaving, lobby
from bot.tables.house_rules import HouseRules
from bot.tables.request import TableRequest, at
from bot.tables.screens.house_rules import house_rules, one_rule, rule_form
from bot.tables.screens.lobby import droid_page
from bot.tables.screens.table import deal_without
from bot.tables.session import Session
from bot.tables.table import Table
from sabacc.advice import Level


async def open_lobby(
    request: Request, rules: HouseRules, levels: Sequence[Level], scene_of: Table | None = None
) -> None:
    services, place = request.services, places.require_place(request)
    table = lobby.new_table(*place, request.user, rules, services.tasks.now())
    droids.seat_droids(table, levels)
    if scene_of:
        scene_setting.repeat(table, scene_of)
    async with at(request, await services.tables.open(table)) as opened:
        await opened.publisher.table.bring_down(request.reply)


@at_table("join")
async def _join(request: TableRequest) -> None:
    await _take_seat(request, request.session)
    await request.show_table()


async def _take_seat(request: Request, session: Session) -> None:
    scene = session.table.scene
    old = await request.services.tables.recall(scene.follows) if scene and scene.follows else None
    await session.change(scene_setting.join_again, request.user, old)


@at_table("leave")
async def _leave(request: TableRequest) -> None:
    await request.change(leaving.leave_lobby)
    await request.show_table()


@at_table("deal")
async def _deal(request: TableRequest, sure: str = "") -> None:
    if not request.table.private:
        places.require_channel(request)
    lobby.require_ready(request.table, request.user)
    if (missing := lobby.missing(request.table)) and not sure:
        await request.reply.whisper(deal_without(request.table, missing))
        return
    await places.require_let_in(request)
    await request.change(lobby.deal)
    if sure:
        await request.reply.privately(Screen("The cards are dealt."))
    else:
        await request.show_table()


@at_table("length")
async def _set_length(request: TableRequest, length: str) -> None:
    await request.change(lobby.set_rule, "length", length)
    await request.show_table()


@at_table("droids")
async def _list_droids(request: TableRequest) -> None:
    droids.require_may_seat(request.table, request.user)
    await request.reply.privately(droid_page(request.table))


@at_table("droid")
async def _add_droid(request: TableRequest, level: str) -> None:
    await request.change(droids.add, level)
    await request.reply.privately(droid_page(request.table))


@at_table("undroid")
async def _remove_droid(request: TableRequest) -> None:
    await request.change(droids.remove, answer(request))
    await request.reply.privately(droid_page(request.table))


@anywhere("again")
async def _play_again(request: Request, table_id: str) -> None:
    """The first to press it hosts the next table, and the others join that."""
    old = await request.services.tables.recall(table_id)
    if old is None or old.live or old.channel_id != request.interaction.channel_id:
        raise Refusal("That table is long gone. Open another with `/sabacc start`.")
    if current := await request.services.tables.lobby_in(old.channel_id):
        if current.table.scene and current.table.host_id == request.user.id:  # a doubled click
            raise Refusal("Your new table is open already. `/sabacc table` shows it.")
        await _take_seat(request, current)
        await request.reply.say("You have a seat at the new table.")
    elif not old.scene:
        await open_lobby(request, old.rules, [s.droid for s in old.seats if s.droid and not s.left])
    elif request.user.id == old.host_id:
        await open_lobby(request, old.rules, [], scene_of=old)
    else:
        raise Refusal(
            "Only {0} can set this scene again. `/sabacc start` opens an ordinary table.",
            [old.scene.host_name],
        )


@at_table("house")
async def _list_rules(request: TableRequest) -> None:
    lobby.require_rule_maker(request.table, request.user)
    await request.reply.privately(house_rules(request.table))


@at_table("rule")
async def _pick_rule(request: TableRequest, _menu: str) -> None:
    lobby.require_rule_maker(request.table, request.user)
    await request.reply.privately(
        one_rule(request.table, request.table.rules.control(answer(request)))
    )


@at_table("ask")
async def _ask_number(request: TableRequest, name: str) -> None:
    lobby.require_rule_maker(request.table, request.user)
    await request.reply.ask(rule_form(request.table, request.table.rules.control(name)))


@at_table("set")
async def _set_rule(request: TableRequest, name: str) -> None:
    await request.change(lobby.set_rule, name, answer(request))
    await request.reply.privately(house_rules(request.table))
