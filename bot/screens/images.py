"""Images that are not of a table, and the alt text of those that take an embed's place."""

import re
from collections.abc import Sequence

from bot.common.names import clipped
from bot.screens.picture import Picture, Roll
from bot.screens.screen import Drawing, Image
from bot.screens.text import paragraphs
from sabacc.cards import Die
from sabacc.sentences import Sentence, Text, arranged
from sabacc.words import joined, listed

LONGEST_ALT = 1000  # of Discord's 1,024, since an emoji may count as two

_MARKUP = re.compile(r"\\(.)|\*\*|~~|^-# |\u200b", re.MULTILINE)


def drawing(caption: Sequence[Text], picture: Picture, text_view: Sequence[Text]) -> Drawing:
    """The text view is the alt text. It must hold no clock, since it changes with the picture."""
    return Drawing(paragraphs(caption), Image(picture, arranged(_alt, paragraphs(text_view))))


def _alt(markup: str) -> str:
    bare = "".join(filter(None, _MARKUP.split(markup)))  # An escaped character stays.
    return clipped(bare.replace("\xa0", " "), LONGEST_ALT)


def of_dice(dice: Sequence[Die], *, shift: bool = False) -> Image:
    alt = Sentence("Dice showing {faces}.", faces=listed(die.words for die in dice))
    words = alt if dice else "", Sentence("A shift.") if shift else ""
    return Image(Roll(tuple(dice), shift), joined(" ", words))
