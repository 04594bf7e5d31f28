"""House rules in a line, and the host's private pages for changing them."""

from collections.abc import Collection

from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Item, Menu, Modal, Screen, question
from bot.screens.text import dotted, paragraphs, unbroken
from bot.tables.house_rules import Control, HouseRules, usual_rules
from bot.tables.table import Table
from sabacc import lengths
from sabacc.sentences import Sentence, Text
from sabacc.words import laid_out


def rules_in_force(rules: HouseRules, *idle: str) -> Text:
    """The rules that differ from the usual, leaving out the length and those named `idle`."""
    unsaid = {"length"} if rules.table.length == "custom" else {"length", *lengths.OPTIONS}
    return unusual_rules(rules, rules.values().keys() - {*unsaid, *idle})


def unusual_rules(rules: HouseRules, among: Collection[str]) -> Text:
    values, idle = rules.values(), rules.idle()
    usual = usual_rules(rules.variant).values()
    if "preset" in values:  # A preset's name stands for all that it sets.
        preset = dict(rules.kind.options.choose(preset=values["preset"]))
        usual |= preset | {"preset": usual["preset"]}
    changed = (
        unbroken(laid_out("{} **{}**", control.title, control.label(values[name])))
        for name, control in (rules.game_controls | rules.table_controls).items()
        if name in among and name not in idle and values[name] != usual[name]
    )
    return dotted(*changed)


def house_rules(table: Table) -> Screen:
    """The list of rules to pick one from."""
    rules, values, game = table.rules, table.rules_in_play.values(), table.rules.kind.title

    def menu(part: str, prompt: Text, controls: dict[str, Control]) -> Menu:
        items = (
            Item(name, laid_out("{}: {}", rule.title, rule.label(values[name])), rule.description)
            for name, rule in controls.items()
            if name not in table.policy.idle_rules
        )
        return Menu(ids.make("rule", table.id, part), prompt, tuple(items))

    rows = (
        menu("game", Sentence("Change a rule of {game}", game=game), rules.game_controls),
        menu("table", Sentence("Change the game or the table"), rules.table_controls),
    )
    text = rules_in_force(rules) or Sentence("All as usual.")
    return Screen(embeds=(Embed(Sentence("House rules"), text, Colour.HAND),), rows=rows)


def one_rule(table: Table, control: Control) -> Screen:
    back = Button(Sentence("Back"), ids.make("house", table.id))
    set_id = ids.make("set", table.id, control.name)
    items = tuple(Item(key, label) for key, (_, label) in control.choices.items())
    ask = Button(Sentence("Type a number"), ids.make("ask", table.id, control.name), "primary")
    rows = (Menu(set_id, control.title, items), (back,)) if items else ((ask, back),)
    now = control.label(table.rules_in_play.values()[control.name])
    text = paragraphs(control.description, Sentence("Now: **{value}**", value=now))
    return Screen(embeds=(Embed(control.title, text, Colour.HAND),), rows=rows)


def rule_form(table: Table, control: Control) -> Modal:
    now = control.label(table.rules_in_play.values()[control.name])
    hint = Sentence("Now {value}", value=now)
    return question(ids.make("set", table.id, control.name), control.title, control.span, hint)
