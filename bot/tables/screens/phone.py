"""How tall a message is on a phone 390 pixels wide, as measured in the demo."""

import re
from collections.abc import Iterable
from functools import lru_cache

from bot.screens.screen import Menu, Row, Screen
from sabacc import View
from sabacc.sentences import Reader

LINE, TEXT_WIDTH = 19, 270  # pixels, as are all the sizes here
# A table of four and a waiting panel share one screen. Discard piles take some from the panel.
ON_TURN, TOGETHER, WAITING, PILES = 555, 675, 305, 45

_HEAD, _PRIVATE, _EMBED, _TITLE, _PICTURE = 36, 50, 22, 32, 84
_BUTTONS, _MENU, _ROW_WIDTH = 40, 48, 322
_TIMES = {"T": "10:00:00 PM", "R": "in 2 minutes"}
_WIDTHS = dict.fromkeys(" \xa0·.,:'il", 3.8) | dict.fromkeys("-()fjrt", 5.2) | {"m": 13, "w": 11}


def waiting_height(view: View) -> int:
    return WAITING - PILES * any(pile.face_up is not None for pile in view.piles)


def fitted(screen: Screen, most: int, reader: Reader, *, private: bool) -> Screen:
    """Drops the picture, which only repeats the text, from a message that is too tall."""
    return screen if height(screen, reader, private=private) <= most else screen.without_pictures()


def height(screen: Screen, reader: Reader, *, private: bool) -> int:
    total = _HEAD + _PRIVATE * private + sum(_row_height(row, reader) for row in screen.rows)
    for embed in screen.embeds:
        total += _EMBED + _TITLE * bool(embed.title) + 22 * (len(reader.word(embed.title)) > 33)
        total += LINE * sum(map(_lines, reader.word(embed.text).splitlines()))
        if embed.image:
            slots = embed.image.picture.lines[0].slots
            total += _PICTURE + 70 * (len(slots) > 6) + 14 * any(s.new or s.caption for s in slots)
            total -= {"held": 10, "piles": 20}.get(embed.image.picture.kind, 0)
    return total


@lru_cache(maxsize=4096)
def width(markup: str) -> float:
    shown = re.sub(r"\*\*|~~|\\", "", markup)
    bold = sum(map(len, markup.split("**")[1::2]))
    return bold / 2 + sum(_WIDTHS.get(c, 16 if c > "\u2100" else 8) for c in shown)


def _lines(markup: str) -> int:
    shown = re.sub(r"<t:\d+:(\w)>", lambda time: _TIMES.get(time[1], ""), markup)
    if width(shown) <= TEXT_WIDTH:
        return 1
    return max(_wrapped((width(f"{word} ") for word in shown.split(" ")), TEXT_WIDTH), 2)


def _row_height(row: Row, reader: Reader) -> int:
    if isinstance(row, Menu):
        return _MENU
    widths = (41 + 1.03 * width(reader.word(button.label)) for button in row)
    return _BUTTONS * _wrapped(widths, _ROW_WIDTH)


def _wrapped(widths: Iterable[float], room: int) -> int:
    lines, used = 1, 0.0
    for piece in widths:
        lines, used = (lines + 1, piece) if used + piece > room else (lines, used + piece)
    return lines
