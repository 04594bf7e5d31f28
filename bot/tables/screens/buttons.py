"""The buttons that more than one kind of message has."""

from bot.screens import ids
from bot.screens.screen import Button
from bot.tables.pausing import extensions
from bot.tables.table import Table


def rules_button(table: Table) -> Button:
    return Button("Rules", ids.make("rules", table.id, 0))


def rebuy_button(table: Table) -> Button:
    return Button("Rebuy", ids.make("rebuy", table.id), "primary")


def hand_button(table: Table, label: str = "My hand") -> Button:
    return Button(label, ids.make("hand", table.id), "success")


def refresh_button(table: Table) -> Button:
    return Button("Refresh", ids.make("hand", table.id, "again"))


def extend_button(table: Table) -> Button:
    return Button("Extend a week", ids.make("extend", table.id, extensions(table)))
