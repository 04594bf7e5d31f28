"""What each button, menu and form does. Importing a module registers its actions."""

from bot.chat.actions import guide, history, lobby, match, open_table, privacy, rolls, tournament
from bot.chat.actions.router import route

__all__ = [
    "guide",
    "history",
    "lobby",
    "match",
    "open_table",
    "privacy",
    "rolls",
    "route",
    "tournament",
]
