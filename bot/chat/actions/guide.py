"""Reading the rules."""

from bot.chat.actions.router import anywhere, number
from bot.chat.visit import Visit
from bot.render.guide import rules_page
from bot.tables.house_rules import HouseRules
from bot.tables.refusal import Stale
from sabacc import VARIANTS


async def show(visit: Visit, variant: str | None) -> None:
    """The rules of this channel's table, unless another game is asked for."""
    session = visit.cantina.tables.in_channel(visit.interaction.channel_id or 0)
    if session and variant in (None, session.table.rules.variant):
        rules, subject = session.table.rules, session.table.id
    else:
        rules = HouseRules(variant) if variant else HouseRules()
        subject = rules.variant
    await visit.reply.whisper(rules_page(rules, subject, 0))


@anywhere("rules")
async def _turn_page(visit: Visit, subject: str, page: str) -> None:
    if subject in VARIANTS:
        rules = HouseRules(subject)
    elif table := await visit.cantina.tables.recall(subject):
        rules = table.rules
    else:
        raise Stale
    await visit.reply.privately(rules_page(rules, subject, number(page)))
