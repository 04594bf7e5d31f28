"""The bot's own screens, drawn with rich."""

import re

from rich.panel import Panel
from rich.text import Text

from bot.screens.screen import Embed

_PIECES = re.compile(r"(\\.|\*\*|~~|__)")
_STYLES = {"**": "bold", "~~": "strike", "__": "underline"}


def text(markdown: str) -> Text:
    made, styles = Text(), set[str]()
    for piece in _PIECES.split(re.sub(r"(?m)^> ", "│ ", markdown)):
        if piece in _STYLES:
            styles ^= {_STYLES[piece]}
        else:
            made.append(piece.removeprefix("\\"), " ".join(sorted(styles)))
    return made


def panel(embed: Embed) -> Panel:
    title, colour = Text(embed.title, "bold"), f"#{embed.colour:06x}"
    parts = [embed.text, *(f"__{heading}__\n{body}" for heading, body in embed.sections)]
    return Panel(
        text("\n\n".join(parts)), title=title, title_align="left", border_style=colour, width=76
    )
