"""Which picture goes with what. Its alt text, like the message's own, tells the same facts."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal

from bot.common.names import alike, clipped
from bot.screens.picture import Back, Line, Picture, Slot
from bot.screens.screen import Figure
from sabacc import Event, View
from sabacc.cards import Die, spread
from sabacc.events import Shown
from sabacc.old_words import count
from sabacc.view import Hand
from sabacc.words import listed

LONGEST_ALT = 1024
LONGEST_NAME = 14
DRAWABLE = re.compile("[ -~À-ſȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҊ-ӹẀ-ẅỲỳ‘’…]")  # what the pictures' font has


def of_hand(hand: Hand | None, kind: Literal["hand", "held"] = "hand") -> Figure | None:
    if hand is None or not hand.cards:
        return None
    marks = dict(enumerate(hand.marks))
    slots = tuple(Slot(c, marks.get(at, ""), at == hand.fresh) for at, c in enumerate(hand.cards))
    cards = ", ".join(card.label + _remark(hand, at) for at, card in enumerate(hand.cards))
    return Figure(Picture(kind, (Line(slots),)), f"Your hand: {cards}.")


def of_panel(view: View, *, with_discards: bool) -> Figure | None:
    """The hand, beside the cards that can be taken or the dice that must be heeded."""
    figure = of_hand(view.hand)
    if figure is None:
        return None
    tops = [pile.face_up[-1] for pile in view.piles if pile.face_up and with_discards]
    if view.dice and (view.phase in ("prime", "imposter") or view.dice[0].kind == "gold"):
        beside, words = tuple(map(Slot, view.dice)), of_dice(view.dice).alt
    else:
        beside = tuple(Slot(top, "Discard") for top in tops)
        words = f"To take: {spread(tops)}." if tops else ""
    picture = Picture("panel", (*figure.picture.lines, Line(beside)))
    return Figure(picture, f"{figure.alt} {words}".strip())


def _remark(hand: Hand, at: int) -> str:
    if at < len(hand.marks):
        return f" ({hand.marks[at]})"
    return " (new)" if at == hand.fresh else ""


def of_piles(view: View) -> Figure | None:
    slots, words = [], []
    for pile in view.piles:
        if pile.face_up is None:
            # With no count, so that the picture changes only with the cards on show.
            slots.append(Slot(Back(pile.deck)))
            words.append(f"{pile.name}: face down.")
        else:
            top = pile.face_up[-1] if pile.face_up else None
            slots.append(Slot(top))
            words.append(f"{pile.name}: {top.label if top else 'empty'}.")
    if view.dice and view.dice[0].kind == "gold":  # A target stays in force. A roll does not.
        slots += map(Slot, view.dice)
        words.append(of_dice(view.dice).alt)
    if all(isinstance(slot.thing, Back) for slot in slots):
        return None
    return Figure(Picture("piles", (Line(tuple(slots)),)), " ".join(words))


def of_dice(dice: Sequence[Die], *, shift: bool = False) -> Figure:
    picture = Picture("shift" if shift else "dice", (Line(tuple(map(Slot, dice))),))
    faces = listed(die.face for die in dice)
    return Figure(picture, f"Dice showing {faces}." + " A shift." * shift)


def placed(showdown: Event) -> Iterator[tuple[int, Shown]]:
    """Equal hands share a place."""
    place = 0
    for number, hand in enumerate(showdown.hands, 1):
        place = place if hand.level else number
        yield place, hand


def of_event(event: Event, names: Sequence[str]) -> Figure | None:
    if not event.hands:
        return of_dice(event.dice, shift=event.kind == "shift") if event.dice else None
    tags = [lettered(name) for name in names]
    # Where what can be drawn of two names is alike, their numbers must do too.
    tags = [tag if sum(alike(tag, other) for other in tags) == 1 else "" for tag in tags]
    lines = tuple(
        Line(tuple(map(Slot, hand.cards)), hand.won, tags[hand.seat], place)
        for place, hand in placed(event)
    )
    words = " ".join(
        f"Hand {number}{', the winner' * hand.won}: {spread(hand.cards)}."
        for number, hand in placed(event)
    )
    if len(words) > LONGEST_ALT:
        words = f"{count(len(lines), 'hand')} at the showdown, as listed in this message."
    return Figure(Picture("showdown", lines), words)


def _is_letter(character: str) -> bool:
    """Or a sign that people write as one, such as a letter in a box or a pound sign."""
    styled = "LATIN" in unicodedata.name(character, "") and unicodedata.category(character) == "So"
    return character.isalnum() or styled or unicodedata.category(character) == "Sc"


def lettered(name: str, most: int = LONGEST_NAME) -> str:
    """A name with every letter, though it may lose an accent or an emoji. Or else nothing."""
    drawn = ""
    for character in unicodedata.normalize("NFC", name):
        plain = character if DRAWABLE.match(character) else unicodedata.normalize("NFKD", character)
        if any(_is_letter(c) and not DRAWABLE.match(c) for c in plain):
            return ""
        drawn += "".join(DRAWABLE.findall(plain))
    drawn = " ".join(drawn.split())
    return clipped(drawn, most) if any(map(str.isalnum, drawn)) else ""
