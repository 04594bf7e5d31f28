"""What each button, menu and form does. Importing a module registers its actions."""

from bot.chat.actions import guide, lobby, match, privacy, rolls
from bot.chat.actions.router import route

__all__ = ["guide", "lobby", "match", "privacy", "rolls", "route"]
