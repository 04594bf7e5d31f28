"""What each button, menu and form does. Importing a module registers its actions."""

from bot.chat.actions import lobby, match, rolls
from bot.chat.actions.router import route

__all__ = ["lobby", "match", "rolls", "route"]
