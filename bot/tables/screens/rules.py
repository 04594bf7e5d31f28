"""The pages of a game's rules."""

from bot.common.refusal import Stale
from bot.screens import ids
from bot.screens.screen import Button, Colour, Embed, Screen, in_rows
from bot.screens.text import dotted, paragraphs, strong
from bot.tables.house_rules import HouseRules
from bot.tables.screens.extras import UNDER_THE_RULES
from sabacc.sentences import Sentence


def rules_page(rules: HouseRules, subject: str, number: int) -> Screen:
    """`subject` is a table's id, or a variant's key for its usual rules."""
    pages = rules.kind.guide(rules.options)
    if number >= len(pages):
        raise Stale("The house rules have changed, and that page with them. Open Rules again.")
    page = pages[number]
    text = paragraphs(page.intro, [dotted(strong(heading), body) for heading, body in page.entries])
    usual = subject == rules.variant
    whose = Sentence("The usual rules") if usual else Sentence("The rules at this table")
    buttons = [
        Button(tab.title, ids.make("rules", subject, at), "primary" if tab is page else "secondary")
        for at, tab in enumerate(pages)
    ]
    embed = Embed(dotted(rules.kind.title, page.title), text, Colour.HAND, whose)
    extras = [button for extra in UNDER_THE_RULES for button in extra(rules.kind)]
    return Screen(embeds=(embed,), rows=(*in_rows(buttons), *in_rows(extras)))
