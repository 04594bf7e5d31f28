"""What a scene is played for, and who has won it."""

from collections.abc import Callable

from bot.screens.text import bold
from bot.tables.outcome import stake_winners
from bot.tables.table import Table
from sabacc.words import listed


def stake_line(table: Table) -> str:
    stake = table.scene.stake if table.scene else ""
    return f"💰 At stake: {bold(stake)}" if stake else ""


def award_line(table: Table, written: Callable[[str], str] = bold) -> str:
    """`written` is how users' words are set down."""
    if not (table.scene and table.scene.stake and table.game):
        return ""
    winners = [written(table.names[seat]) for seat in stake_winners(table)]
    verb = "share" if len(winners) > 1 else "wins"
    return f"💰 {listed(winners or ['Nobody'])} {verb} the stake: {written(table.scene.stake)}"
