"""The pictures of hands, piles, dice and showdowns, each with its alt text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from bot.common.names import alike, clipped
from bot.screens.picture import Back, Line, Picture, Slot
from bot.screens.screen import Image
from sabacc import Event, View
from sabacc.cards import Card, Die, spread
from sabacc.events import Shown
from sabacc.sentences import Plural, Sentence, Text, arranged
from sabacc.view import Hand
from sabacc.words import joined, laid_out, listed

LONGEST_ALT = 1024
LONGEST_NAME = 14
DRAWABLE = re.compile("[ -~À-ſȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҊ-ӹẀ-ẅỲỳ‘’…]")  # what the pictures' font has
_HANDS = {
    False: Sentence("Hand {place}: {cards}."),
    True: Sentence("Hand {place}, the winner: {cards}."),
}


def of_hand(hand: Hand | None, kind: Literal["hand", "held"] = "hand") -> Image | None:
    if hand is None or not hand.cards:
        return None
    marks = dict(enumerate(hand.marks))
    slots = tuple(Slot(c, marks.get(at, ""), at == hand.fresh) for at, c in enumerate(hand.cards))
    cards = joined(", ", map(_remarked, hand.cards, slots))
    return Image(Picture(kind, (Line(slots),)), Sentence("Your hand: {cards}.", cards=cards))


def _remarked(card: Card, slot: Slot) -> Text:
    if slot.caption:
        return laid_out("{} ({})", card.words, slot.caption)
    return Sentence("{card} (new)", card=card.words) if slot.new else card.words


def of_panel(view: View, *, with_discards: bool) -> Image | None:
    """The hand, beside the cards that can be taken or the dice that matter to the move."""
    image = of_hand(view.hand)
    if image is None:
        return None
    tops = [pile.face_up[-1] for pile in view.piles if pile.face_up and with_discards]
    if view.dice and (view.phase in ("prime", "imposter") or view.dice[0].kind == "gold"):
        beside, words = tuple(map(Slot, view.dice)), of_dice(view.dice).alt
    else:
        beside = tuple(Slot(top, Sentence("Discard")) for top in tops)
        words = Sentence("To take: {cards}.", cards=spread(tops)) if tops else ""
    picture = Picture("panel", (*image.picture.lines, Line(beside)))
    return Image(picture, joined(" ", (image.alt, words)))


def of_piles(view: View) -> Image | None:
    slots: list[Slot] = []
    words: list[Text] = []
    for pile in view.piles:
        if pile.face_up is None:
            # With no count, so that the picture changes only with the cards on show.
            slots.append(Slot(Back(pile.deck)))
            words.append(Sentence("{pile}: face down.", pile=pile.name))
        elif pile.face_up:
            slots.append(Slot(pile.face_up[-1]))
            words.append(laid_out("{}: {}.", pile.name, pile.face_up[-1].words))
        else:
            slots.append(Slot(None))
            words.append(Sentence("{pile}: empty.", pile=pile.name))
    if view.dice and view.dice[0].kind == "gold":  # A target stays in force. A roll does not.
        slots += map(Slot, view.dice)
        words.append(of_dice(view.dice).alt)
    if all(isinstance(slot.thing, Back) for slot in slots):
        return None
    return Image(Picture("piles", (Line(tuple(slots)),)), joined(" ", words))


def of_dice(dice: Sequence[Die], *, shift: bool = False) -> Image:
    picture = Picture("shift" if shift else "dice", (Line(tuple(map(Slot, dice))),))
    alt = Sentence("Dice showing {faces}.", faces=listed(die.words for die in dice))
    return Image(picture, joined(" ", (alt, Sentence("A shift."))) if shift else alt)


def placed(showdown: Event) -> Iterator[tuple[int, Shown]]:
    """Equal hands share a place."""
    place = 0
    for number, hand in enumerate(showdown.hands, 1):
        place = place if hand.level else number
        yield place, hand


def of_event(event: Event, names: Sequence[Text]) -> Image | None:
    if not event.hands:
        return of_dice(event.dice, shift=event.kind == "shift") if event.dice else None
    lines, hands = [], []
    for place, hand in placed(event):
        tag = arranged(_name_tag, names[hand.seat], *names)
        lines.append(Line(tuple(map(Slot, hand.cards)), hand.won, tag, place))
        hands.append(_HANDS[hand.won].filled(place=place, cards=spread(hand.cards)))
    summary = Plural(
        "{count} hand at the showdown, as listed in this message.",
        "{count} hands at the showdown, as listed in this message.",
        count=len(lines),
    )
    return Image(Picture("showdown", tuple(lines)), arranged(_alt, joined(" ", hands), summary))


def _alt(in_full: str, summary: str) -> str:
    return in_full if len(in_full) <= LONGEST_ALT else summary


def _name_tag(name: str, *names: str) -> str:
    """Empty if what can be drawn of it looks like what can be drawn of another name."""
    tag = lettered(name)
    return tag if sum(alike(tag, lettered(other)) for other in names) == 1 else ""


def _is_letter(character: str) -> bool:
    """Signs that people use as letters count too, such as a boxed letter or a pound sign."""
    styled = "LATIN" in unicodedata.name(character, "") and unicodedata.category(character) == "So"
    return character.isalnum() or styled or unicodedata.category(character) == "Sc"


@lru_cache(maxsize=1024)
def lettered(name: str, most: int = LONGEST_NAME) -> str:
    """A name as the font can draw it, less accents and emoji. Empty if a letter would be lost."""
    drawn = ""
    for character in unicodedata.normalize("NFC", name):
        plain = character if DRAWABLE.match(character) else unicodedata.normalize("NFKD", character)
        if any(_is_letter(c) and not DRAWABLE.match(c) for c in plain):
            return ""
        drawn += "".join(DRAWABLE.findall(plain))
    drawn = " ".join(drawn.split())
    return clipped(drawn, most) if any(map(str.isalnum, drawn)) else ""
