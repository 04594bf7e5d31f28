"""The rules pages, and the list of commands."""

from collections.abc import Iterable

from bot.render import ids
from bot.render.screen import Button, Colour, Embed, Screen, in_rows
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


def help_page(commands: Iterable[tuple[str, str]]) -> Screen:
    text = paragraphs(
        "New here? `/sabacc start droids:2` opens a table, and its buttons do the rest.",
        [f"`/{name}` {description}" for name, description in commands],
    )
    footer = "An unofficial fan project. Credits are play money."
    return Screen(embeds=(Embed("Sabacc", text, Colour.HAND, footer),))
