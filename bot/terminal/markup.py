"""The bot's own screens, drawn with rich."""

import re

from rich.panel import Panel
from rich.text import Text

from bot.screens.screen import Embed
from sabacc import sentences
from sabacc.sentences import ENGLISH
from sabacc.words import joined, laid_out

_PIECES = re.compile(r"(\\.|\*\*|~~|__)")
_STYLES = {"**": "bold", "~~": "strike", "__": "underline"}


def text(markdown: sentences.Text) -> Text:
    made, styles = Text(), set[str]()
    for piece in _PIECES.split(re.sub(r"(?m)^> ", "│ ", ENGLISH.word(markdown))):
        if piece in _STYLES:
            styles ^= {_STYLES[piece]}
        else:
            made.append(piece.removeprefix("\\"), " ".join(sorted(styles)))
    return made


def panel(embed: Embed) -> Panel:
    title, colour = Text(ENGLISH.word(embed.title), "bold"), f"#{embed.colour:06x}"
    sections = (laid_out("\n\n__{}__\n{}", *section) for section in embed.sections)
    body = text(joined("", [embed.text, *sections]))
    return Panel(body, title=title, title_align="left", border_style=colour, width=76)
