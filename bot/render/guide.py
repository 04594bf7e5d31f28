"""The rules pages, and the list of commands."""

from collections.abc import Mapping

from bot.render import ids
from bot.render.screen import Button, Colour, Embed, Screen, in_rows, sections
from bot.render.text import dotted, paragraphs
from bot.tables.house_rules import HouseRules
from bot.tables.refusal import Stale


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
    return Screen(embeds=(embed,), rows=in_rows(buttons))


def help_page(commands: Mapping[str, str]) -> Screen:
    """`commands` are those of `/sabacc`, with their descriptions."""

    def lines(*names: str) -> list[str]:
        return [f"`/sabacc {name}` {commands[name]}" for name in names]

    moves = "`/sabacc draw`, `discard`, `stand`, `bet` and `fold` The moves, typed"
    admin = "`/sabacc-admin` Saved house rules, and settings for the server"
    parts = sections(
        ("At the table", [*lines("start", "hand", "table", "rules", "leave"), moves]),
        ("Game night", [*lines("host", "tournament", "leaderboard", "stats", "history"), admin]),
        ("More", lines("roll", "dms", "forget")),
    )
    text = "New here? `/sabacc start droids:2` opens a table, and its buttons do the rest."
    footer = "An unofficial fan project. Credits are play money."
    return Screen(embeds=(Embed("Sabacc", text, Colour.HAND, footer, parts),))
