"""The list of commands."""

from collections.abc import Mapping

from bot.screens.screen import Colour, Embed, Screen
from bot.screens.text import paragraphs


def help_page(commands: Mapping[str, str]) -> Screen:
    """Of the `commands`' descriptions it needs few, since Discord shows them as they are typed."""

    def group(heading: str, *names: str) -> str:
        return " ".join((f"**{heading}**", *(f"`{name}`" for name in names)))

    text = paragraphs(
        [f"`/sabacc {name}` {commands[name]}" for name in ("learn", "start")],
        "Buttons do the rest. After `/sabacc`, you can also type:",
        [
            group("At the table", "hand", "table", "rules", "leave", "host"),
            group("Moves", "draw", "discard", "stand", "bet", "fold", "play"),
            group("Game night", "night", "tournament", "leaderboard", "stats", "history"),
            group("Role-playing", "roll", "character"),
            group("Privacy", "dms", "forget"),
        ],
        "`/sabacc-admin` has the server's settings.",
    )
    footer = "An unofficial fan project. Credits are play money."
    return Screen(embeds=(Embed("Sabacc", text, Colour.HAND, footer),))
