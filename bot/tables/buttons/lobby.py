"""Before the deal, and after the standings."""

from bot.chat import places
from bot.chat.request import Request
from bot.chat.router import answer
from bot.screens.screen import Screen
from bot.tables import droids, leaving, lobby
from bot.tables.registry import Registry
from bot.tables.request import TableRequest, at_table
from bot.tables.screens.house_rules import house_rules, one_rule, rule_form
from bot.tables.screens.lobby import droid_page
from bot.tables.screens.table import deal_without
from bot.tables.session import Session
from sabacc.sentences import Sentence


@at_table("join")
async def _join(request: TableRequest) -> None:
    await take_seat(request, request.session)
    await request.show_table()


async def take_seat(request: Request, session: Session) -> None:
    follows = session.table.policy.follows
    old = await request.services[Registry].recall(follows) if follows else None
    await session.change(lobby.join_again, request.user, old)


@at_table("leave")
async def _leave(request: TableRequest) -> None:
    await request.change(leaving.leave_lobby)
    await request.show_table()


@at_table("deal")
async def _deal(request: TableRequest, sure: str = "") -> None:
    if not request.table.policy.in_dm:
        places.require_channel(request)
    lobby.require_ready(request.table, request.user)
    if (missing := lobby.missing(request.table)) and not sure:
        await request.reply.send_ephemeral(deal_without(request.table, missing))
        return
    await places.require_let_in(request)
    await request.change(lobby.deal)
    if sure:
        await request.reply.privately(Screen(Sentence("The cards are dealt.")))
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
