"""What each button, menu and form does. Importing a module registers its actions."""

from bot.chat.actions import (
    characters,
    gathering,
    guide,
    history,
    house_rules,
    lesson,
    lobby,
    match,
    night,
    open_table,
    pause,
    privacy,
    private,
    rolls,
    scene_setting,
    seasons,
    tournament,
)
from bot.chat.actions.router import route

__all__ = [
    "characters",
    "gathering",
    "guide",
    "history",
    "house_rules",
    "lesson",
    "lobby",
    "match",
    "night",
    "open_table",
    "pause",
    "privacy",
    "private",
    "rolls",
    "route",
    "scene_setting",
    "seasons",
    "tournament",
]
