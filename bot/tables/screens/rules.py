"""The rules pages, and the list of commands."""

from collections.abc import Mapping

from bot.common.refusal import Stale
from bot.features.lessons.screens import learn_button
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Screen, in_rows
from bot.screens.text import dotted, paragraphs
from bot.tables.house_rules import HouseRules


def rules_page(rules: HouseRules, subject: str, number: int) -> Screen:
    """`subject` is a table's id, or a variant's key for its usual rules."""
    pages = rules.kind.guide(rules.options)
    if number >= len(pages):
        raise Stale("The house rules have changed, and that page with them. Open Rules again.")
    page = pages[number]
    text = paragraphs(page.intro, [f"**{heading}** · {body}" for heading, body in page.entries])
    whose = "The usual rules" if subject == rules.variant else "The rules at this table"
    buttons = [
        Button(
            other.title, ids.make("rules", subject, at), "primary" if at == number else "secondary"
        )
        for at, other in enumerate(pages)
    ]
    embed = Embed(dotted(rules.kind.name, page.title), text, Colour.HAND, whose)
    learn = [learn_button(rules.variant, "Learn by playing a hand")] * bool(rules.kind.lesson)
    return Screen(embeds=(embed,), rows=(*in_rows(buttons), *in_rows(learn)))


def help_page(commands: Mapping[str, str]) -> Screen:
    """Of the `commands`' descriptions it needs few, since Discord shows them as they are typed."""

    def group(heading: str, *names: str) -> str:
        return " ".join((f"**{heading}**", *(f"`{name}`" for name in names)))

    text = paragraphs(
        [f"`/sabacc {name}` {commands[name]}" for name in ("learn", "start")],
        "Buttons do the rest. After `/sabacc`, you can also type:",
        [
            group("At the table", "hand", "table", "rules", "leave", "host"),
            group("Moves", "draw", "discard", "stand", "bet", "fold", "play"),
            group("Game night", "night", "tournament", "leaderboard", "stats", "history"),
            group("Role-playing", "roll", "character"),
            group("Privacy", "dms", "forget"),
        ],
        "`/sabacc-admin` has the server's settings.",
    )
    footer = "An unofficial fan project. Credits are play money."
    return Screen(embeds=(Embed("Sabacc", text, Colour.HAND, footer),))
