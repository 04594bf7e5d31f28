"""Which picture goes with what. Its alt text, like the message's own, tells the same facts."""

from collections.abc import Sequence

from bot.render.picture import Back, Line, Picture, Slot
from bot.render.screen import Figure
from sabacc import Event, View
from sabacc.cards import Die
from sabacc.view import Hand
from sabacc.words import count, listed, spread

LONGEST_ALT = 1024


def of_hand(hand: Hand | None) -> Figure | None:
    if hand is None or not hand.cards:
        return None
    marks = dict(enumerate(hand.marks))
    slots = tuple(Slot(c, marks.get(at, ""), at == hand.fresh) for at, c in enumerate(hand.cards))
    cards = ", ".join(card.label + remark(hand, at) for at, card in enumerate(hand.cards))
    return Figure(Picture("hand", (Line(slots),)), f"Your hand: {cards}.")


def remark(hand: Hand, at: int) -> str:
    if at < len(hand.marks):
        return f" ({hand.marks[at]})"
    return " (new)" if at == hand.fresh else ""


def of_piles(view: View) -> Figure | None:
    slots, words = [], []
    for pile in view.piles:
        if pile.face_up is None:
            # With no count, so that the picture changes only with the cards on show.
            slots.append(Slot(Back(pile.deck), "Draw"))
            words.append(f"{pile.name}: face down.")
        else:
            top = pile.face_up[-1] if pile.face_up else None
            slots.append(Slot(top, "Discard"))
            words.append(f"{pile.name}: {top.label if top else 'empty'}.")
    if view.dice and all(pile.face_up is None for pile in view.piles):
        slots += map(Slot, view.dice)
        words.append(of_dice(view.dice).alt)
    return Figure(Picture("piles", (Line(tuple(slots)),)), " ".join(words)) if slots else None


def of_dice(dice: Sequence[Die], *, shift: bool = False) -> Figure:
    picture = Picture("shift" if shift else "dice", (Line(tuple(map(Slot, dice))),))
    faces = listed(die.face for die in dice)
    return Figure(picture, f"Dice showing {faces}." + " A shift." * shift)


def of_event(event: Event) -> Figure | None:
    if not event.hands:
        return of_dice(event.dice, shift=event.kind == "shift") if event.dice else None
    lines = tuple(Line(tuple(map(Slot, hand.cards)), hand.won) for hand in event.hands)
    words = " ".join(
        f"Hand {number}{', the winner' * hand.won}: {spread(hand.cards)}."
        for number, hand in enumerate(event.hands, 1)
    )
    if len(words) > LONGEST_ALT:
        words = f"{count(len(lines), 'hand')} at the showdown, as listed in this message."
    return Figure(Picture("showdown", lines), words)
