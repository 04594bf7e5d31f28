"""A private table's one message, which is its lobby, its table and its player's hand."""

from collections.abc import Sequence

from bot.features.solo.policy import Solo, end_button
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Row, Screen, are_you_sure, sections
from bot.screens.text import escaped
from bot.tables.screens import news, panel
from bot.tables.screens.buttons import rebuy_button, rules_button
from bot.tables.screens.choosing import game_name, menus
from bot.tables.screens.house_rules import rules_in_brief
from bot.tables.screens.lobby import (
    deal_button,
    house_rules_button,
    lobby_screen,
    rival_lines,
)
from bot.tables.screens.own_view import own_table
from bot.tables.screens.table import Views, only_screen, table_screen
from bot.tables.table import PLAYER, Table
from sabacc import Event, View
from sabacc.sentences import InContext, Sentence, Text


@only_screen.register
def _only_screen(policy: Solo, table: Table, views: Views, unseen: Sequence[Event]) -> Screen:
    if table.phase == "lobby" or not table.live:
        return table_screen(table, views)
    ended, since = news.split_at_showdown(unseen)
    view, end = views(PLAYER), end_button(table.id)
    if table.resumes_at:
        label = Sentence("Next round") if view.unit == "chip" else Sentence("Next hand")
        go_on = Button(label, ids.make("next-hand", table.id, view.deal), "primary")
        # After a restart, the hand's posts may be unreadable.
        text = "" if ended else Sentence("That hand is over.")
        return Screen(text, news.showdown(table, ended), ((go_on, end),))
    if table.reason == "short":
        return Screen(panel.BROKE, news.showdown(table, ended), ((rebuy_button(table), end),))
    screen = panel.panel(table, view) if table.seats[PLAYER].asked else _watching(table, view)
    screen = news.with_talk(screen, table, view, since)
    screen = news.with_news(screen, news.in_brief(table, since, PLAYER))
    return news.with_news(screen, policy.banner())


@lobby_screen.register
def _lobby(policy: Solo, table: Table) -> Screen:
    no_clock = Sentence("No clock, so stop when you like. Unrated, but it is in your stats.")
    parts = sections(
        (Sentence("You against"), rival_lines(table)),
        (Sentence("House rules"), [rules_in_brief(table.rules, *policy.idle_rules)]),
    )
    droids = Button(Sentence("Droids"), ids.make("droids", table.id))
    rows: tuple[Row, ...] = (
        *menus(table),
        (deal_button(table),),
        (droids, house_rules_button(table), rules_button(table)),
    )
    embed = Embed(game_name(table.rules), table.rules.kind.goal, Colour.TABLE, no_clock, parts)
    return Screen(embeds=(embed,), rows=rows)


def _watching(table: Table, view: View) -> Screen:
    """Laid out as on turn, so that nothing jumps when the turn comes."""
    if table.phase == "paused":
        title: Text = Sentence("Paused")
        button = Button(Sentence("Resume"), ids.make("resume", table.id), "success")
    else:
        title = view.task_of(escaped(table.short_names()[view.waiting_on[0]]))
        button = panel.more_button(table)
    folded = [panel.FOLDED] if "folded" in view.seats[PLAYER].status else []
    embed = own_table(table, view, title, Colour.HAND, folded)
    orders = [panel.order_button(table, view, order) for order in table.match.orders(PLAYER)]
    return Screen(embeds=(embed,), rows=((button, rules_button(table), *orders),))


def end_page(table: Table) -> Screen:
    assert isinstance(table.policy, Solo)
    # Translators: A button. "It" is the match.
    sure = Button(Sentence("End it"), ids.make("end", table.id, "sure"), "danger")
    back = Button(InContext("return to a match", "Play on"), ids.make("hand", table.id), "primary")
    return are_you_sure(table.policy.warning_to_end(), sure, back)
