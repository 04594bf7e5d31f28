"""House rules in a line, and the host's private pages for changing them."""

from collections.abc import Callable

from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Item, Menu, Question, Row, Screen
from bot.screens.text import dotted, paragraphs, unbroken
from bot.tables.house_rules import Control, HouseRules, usual_rules
from bot.tables.table import Table
from sabacc import lengths


def rules_in_force(rules: HouseRules, *idle: str) -> str:
    """Those that differ from the usual, but for the length."""
    unsaid = {"length"} if rules.table.length == "custom" else {"length", *lengths.OPTIONS}
    return unusual_rules(rules, lambda name: name not in {*unsaid, *idle})


def unusual_rules(rules: HouseRules, wanted: Callable[[str], bool]) -> str:
    values, idle = rules.values(), rules.idle()
    usual = usual_rules(rules.variant).values()
    if "preset" in values:  # A preset's name stands for all that it sets.
        usual |= dict(rules.kind.options.choose(preset=values["preset"])) | {
            "preset": usual["preset"]
        }
    # No-break spaces keep each rule in one piece on a narrow screen.
    return dotted(
        *(
            unbroken(f"{control.title} **{control.label(values[name])}**")
            for name, control in (rules.game_controls | rules.table_controls).items()
            if wanted(name) and name not in idle and values[name] != usual[name]
        )
    )


def house_rules(table: Table) -> Screen:
    """The list of rules to pick one from."""
    rules, values = table.rules, table.rules_in_play.values()

    def menu(part: str, prompt: str, controls: dict[str, Control]) -> Menu:
        items = (
            Item(name, f"{control.title}: {control.label(values[name])}", control.description)
            for name, control in controls.items()
            if name not in table.policy.idle_rules
        )
        return Menu(ids.make("rule", table.id, part), prompt, tuple(items))

    rows = (
        menu("game", f"Change a rule of {rules.kind.name}", rules.game_controls),
        menu("table", "Change the game or the table", rules.table_controls),
    )
    embed = Embed("House rules", rules_in_force(rules) or "All as usual.", Colour.HAND)
    return Screen(embeds=(embed,), rows=rows)


def one_rule(table: Table, control: Control) -> Screen:
    back = Button("Back", ids.make("house", table.id))
    rows: tuple[Row, ...]
    if control.choices:
        items = tuple(Item(key, label) for key, (_, label) in control.choices.items())
        rows = Menu(ids.make("set", table.id, control.name), control.title, items), (back,)
    else:
        rows = (
            (Button("Type a number", ids.make("ask", table.id, control.name), "primary"), back),
        )
    now = control.label(table.rules_in_play.values()[control.name])
    text = paragraphs(control.description, f"Now: **{now}**")
    return Screen(embeds=(Embed(control.title, text, Colour.HAND),), rows=rows)


def rule_form(table: Table, control: Control) -> Question:
    now = control.label(table.rules_in_play.values()[control.name])
    return Question(
        ids.make("set", table.id, control.name), control.title, control.span, f"Now {now}"
    )
