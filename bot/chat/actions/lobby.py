"""Before the deal, and after the standings."""

from bot.chat.actions.router import answer, anywhere, at_table
from bot.chat.visit import Visit
from bot.render.lobby import house_rules, one_rule, rule_form
from bot.tables import hosting, lobby
from bot.tables.refusal import Refusal


@at_table("join")
async def _join(visit: Visit) -> None:
    await visit.change(lobby.join)
    await visit.show_table()


@at_table("leave")
async def _leave(visit: Visit) -> None:
    if visit.table.live and visit.table.phase != "lobby":
        raise Refusal("The cards are already dealt. To give up your seat, use `/sabacc leave`.")
    await visit.change(hosting.leave)
    await visit.show_table()


@at_table("deal")
async def _deal(visit: Visit) -> None:
    visit.require_channel()
    await visit.change(lobby.deal)
    await visit.show_table()


@at_table("house")
async def _list_rules(visit: Visit) -> None:
    lobby.require_rule_maker(visit.table, visit.user)
    await visit.reply.privately(house_rules(visit.table))


@at_table("rule")
async def _pick_rule(visit: Visit, _menu: str) -> None:
    lobby.require_rule_maker(visit.table, visit.user)
    await visit.reply.privately(one_rule(visit.table, visit.table.rules.control(answer(visit))))


@at_table("ask")
async def _ask_number(visit: Visit, name: str) -> None:
    lobby.require_rule_maker(visit.table, visit.user)
    await visit.reply.ask(rule_form(visit.table, visit.table.rules.control(name)))


@at_table("set")
async def _set_rule(visit: Visit, name: str) -> None:
    await visit.change(lobby.set_rule, name, answer(visit))
    await visit.reply.privately(house_rules(visit.table))


@anywhere("again")
async def _play_again(visit: Visit, table_id: str) -> None:
    """The first to press it hosts the next table, and the others join that."""
    old = await visit.cantina.tables.recall(table_id)
    if old is None or old.live or old.channel_id != visit.interaction.channel_id:
        raise Refusal("That table is long gone. Open another with `/sabacc start`.")
    current = visit.cantina.tables.in_channel(old.channel_id)
    if current and current.table.phase == "lobby":
        visit.go_to(current.table.id)
        await visit.change(lobby.join)
        await visit.reply.say("You have a seat at the new table.")
    else:
        await visit.open_table(old.rules)
