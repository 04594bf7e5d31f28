"""A private table's one message, which is its lobby, its table and its player's hand."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.solo.policy import PLAYER, Solo, end_button
from bot.screens import figures, ids
from bot.screens.screen import Button, Colour, Embed, Screen, are_you_sure, in_rows, sections
from bot.screens.text import dotted, escaped, paragraphs
from bot.tables import advance
from bot.tables.screens import panel, unseen_posts
from bot.tables.screens.buttons import rebuy_button, rules_button
from bot.tables.screens.house_rules import rules_in_force
from bot.tables.screens.lobby import droid_tag, length_buttons, length_lines
from bot.tables.screens.seats import bold_names
from bot.tables.screens.table import Views, only_screen, table_screen
from bot.tables.table import Table
from sabacc import Event, View
from sabacc.sentences import Reader


@only_screen.register
def _only_screen(
    policy: Solo, table: Table, views: Views, unseen: Sequence[Event], reader: Reader
) -> Screen:
    if table.phase == "lobby":
        return _lobby(table)
    ended, since = unseen_posts.split_at_showdown(unseen)
    if not table.live:
        last_hand = *unseen_posts.showdown(table, ended), *unseen_posts.in_brief(table, since)
        return unseen_posts.above(
            table_screen(table, views, reader), () if table.reason else last_hand
        )
    view = views(PLAYER)
    if table.resumes_at:
        label = "Next round" if view.unit == "chip" else "Next hand"
        go_on = Button(label, ids.make("next-hand", table.id, view.deal), "primary")
        screen = Screen(rows=((go_on, end_button(table.id)),))
        if not ended:  # Its posts could not be read after a restart.
            return replace(screen, text="That hand is over.")
        return unseen_posts.above(screen, unseen_posts.showdown(table, ended))
    if table.reason == "short":
        broke = Embed("", "You are out of credits. Rebuy to play on.", Colour.HAND)
        screen = Screen(embeds=(broke,), rows=((rebuy_button(table), end_button(table.id)),))
        return unseen_posts.above(screen, unseen_posts.showdown(table, ended))
    screen = (
        panel.panel(table, view, reader) if table.seats[PLAYER].asked else _watching(table, view)
    )
    [embed] = screen.embeds
    footer = dotted(table.rules.kind.name, "" if view.counters else view.title)
    screen = replace(screen, embeds=(replace(embed, footer=footer),))
    return unseen_posts.above(screen, unseen_posts.in_brief(table, since))


def _lobby(table: Table) -> Screen:
    kind, seats = table.rules.kind, zip(bold_names(table), table.seats, strict=True)
    rivals = ", ".join(f"{name} ({droid_tag(seat)})" for name, seat in seats if seat.droid)
    parts = sections(
        ("You against", [rivals or "Nobody yet. Press **Droids**."]),
        ("Length", length_lines(table, len(table.seats))),
        ("House rules", [rules_in_force(table.rules, *table.policy.idle_rules)]),
        ("A quiet corner", ["No clock and no rating: stop when you like, and come back later."]),
    )
    rows = (
        (Button("Deal", ids.make("deal", table.id), "primary"), rules_button(table)),
        *in_rows(length_buttons(table, table.rules.table.length)),
        (
            Button("Droids", ids.make("droids", table.id)),
            Button("House rules", ids.make("house", table.id)),
        ),
    )
    return Screen(embeds=(Embed(kind.name, kind.goal, Colour.TABLE, sections=parts),), rows=rows)


def _watching(table: Table, view: View) -> Screen:
    """Laid out as on turn, so that nothing jumps when the turn comes."""
    button = panel.more_button(table)
    if table.phase == "paused":
        title, button = "Paused", Button("Resume", ids.make("resume", table.id), "success")
    else:
        title = f"{escaped(table.names[view.waiting_on[0]])} to {view.task}"
    folded = "You have folded." * ("folded" in view.seats[PLAYER].status)
    text = paragraphs([folded, *panel.state_of_play(table, view)])
    embed = Embed(title, text, Colour.HAND, figure=figures.of_panel(view, with_discards=True))
    orders = [panel.order_button(table, view, order) for order in advance.given(table, PLAYER)]
    return Screen(embeds=(embed,), rows=((button, rules_button(table), *orders),))


def end_page(table: Table) -> Screen:
    sure = Button("End it", ids.make("end", table.id, "sure"), "danger")
    back = Button("Play on", ids.make("hand", table.id), "primary")
    return are_you_sure("End this match as it stands?", sure, back)
