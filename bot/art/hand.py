"""A player's own cards: at the foot of their table, or alone on a strip of felt."""

from bot.art import backdrops, marks
from bot.art.canvas import WIDTH, Canvas
from bot.art.palette import CREAM, CYAN
from bot.art.sprites import fitting
from bot.screens.picture import Hand
from sabacc.sentences import Reader, Sentence

# Translators: in a picture, when the dice have replaced the cards. About 12 letters.
SHIFT = Sentence("SHIFT!")

_STRIP, _WORTH_ROOM = 116, 190
_MOST_IN_ROW = 8


def draw(hand: Hand, reader: Reader) -> Canvas:
    light = backdrops.SHIFTED if hand.shifted else backdrops.FELT
    canvas = Canvas(backdrops.lit(light, _STRIP), reader)
    room = WIDTH - _WORTH_ROOM - 30
    draw_cards(canvas, hand, 10 + room // 2, _STRIP // 2, room, largest=76)
    x = WIDTH - 10 - _WORTH_ROOM // 2
    if hand.shifted:
        canvas.pill(SHIFT, x, 22, CYAN)
    top = 32 if hand.shifted else 0
    box = _WORTH_ROOM, _STRIP - top
    canvas.write_wrapped(hand.worth, x, (top + _STRIP) / 2, CREAM, box, (34, 24))
    return canvas


def draw_cards(canvas: Canvas, hand: Hand, x: int, y: int, room: int, largest: int) -> None:
    """Centred on (x, y), as large as will fit. A new card has a halo."""
    count = len(hand.cards)
    in_row = count if count <= _MOST_IN_ROW else (count + 1) // 2
    width = fitting(in_row, room, largest if in_row == count else largest * 0.55)
    for number, card in enumerate(hand.cards):
        row, column = divmod(number, in_row)
        offset = column - (in_row - 1) / 2
        at_x = x + offset * (width + 4)
        at_y = y + (0 if in_row == count else (row - 0.5) * width * 1.44)
        if number == hand.fresh:
            halo = marks.plate(width + 8, round(width * 1.4) + 6, 10, CYAN, CYAN)
            canvas.put(halo, at_x, at_y)
        canvas.lay(card, width, at_x, at_y)
        if number < hand.locked:
            lock = marks.padlock(28 if width >= 64 else 18)
            canvas.put(lock, at_x + (lock.width - width) / 2, at_y + width * 0.7 - lock.width / 2)
