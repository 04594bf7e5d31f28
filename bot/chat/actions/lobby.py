"""Before the deal, and after the standings."""

from bot.chat.actions.router import answer, anywhere, at_table
from bot.chat.visit import Visit
from bot.render.droids import droid_page
from bot.render.lobby import house_rules, one_rule, rule_form
from bot.tables import droids, hosting, lobby
from bot.tables.refusal import Refusal


@at_table("join")
async def _join(visit: Visit) -> None:
    await visit.change(lobby.join)
    await visit.show_table()


@at_table("leave")
async def _leave(visit: Visit) -> None:
    await visit.change(hosting.leave_lobby)
    await visit.show_table()


@at_table("deal")
async def _deal(visit: Visit) -> None:
    visit.require_channel()
    await visit.change(lobby.deal)
    await visit.show_table()


@at_table("droids")
async def _list_droids(visit: Visit) -> None:
    droids.require_droid_keeper(visit.table, visit.user)
    await visit.reply.privately(droid_page(visit.table))


@at_table("droid")
async def _add_droid(visit: Visit, level: str) -> None:
    await visit.change(droids.add, level)
    await visit.reply.privately(droid_page(visit.table))


@at_table("undroid")
async def _remove_droid(visit: Visit) -> None:
    await visit.change(droids.remove, answer(visit))
    await visit.reply.privately(droid_page(visit.table))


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
    if not (current := await visit.cantina.tables.lobby_in(old.channel_id)):
        await visit.open_table(old.rules, [s.droid for s in old.seats if s.droid and not s.left])
        return
    visit.go_to(current.table.id)
    await visit.change(lobby.join)
    await visit.reply.say("You have a seat at the new table.")
