"""Every hand that is shown. The winner's is large, and the others are in two columns below it."""

from collections.abc import Sequence

from PIL import ImageDraw

from bot.art import backdrops, marks
from bot.art.canvas import MIDDLE, WIDTH, Canvas
from bot.art.faces import Avatars, draw_face
from bot.art.palette import CREAM, DUSK, GOLD, LEATHER, NIGHT, SILVER, SLATE
from bot.art.sprites import fitting
from bot.screens.picture import Showdown, ShownHand
from sabacc.sentences import Reader

_HEADING, _GAP = 30, 4
_LARGE, _SMALL = 168, 120  # the heights of the two kinds of box
_FULL = WIDTH - 2 * _GAP
_HALF = (_FULL - _GAP) // 2
_MOST_IN_HALF, _MOST_IN_LARGE = 8, 7  # cards
_TALLEST = 700  # Discord shrinks a taller picture on a wide screen.


def draw(picture: Showdown, reader: Reader, avatars: Avatars) -> Canvas:
    hands = picture.hands
    large = [h for h in hands if (h.won or len(hands) == 2) and len(h.cards) <= _MOST_IN_LARGE]
    if large != list(hands[: len(large)]) or _height(large, hands) > _TALLEST:
        large = []
    canvas = Canvas(backdrops.lit(backdrops.FELT, _height(large, hands)), reader)
    canvas.write(picture.heading, MIDDLE, 15, CREAM, _FULL)
    top = _HEADING
    for hand in large:
        _draw_large(canvas, hand, avatars, top)
        top += _LARGE + _GAP
    for row in _rows(hands[len(large) :]):
        width = _HALF if len(row[0].cards) <= _MOST_IN_HALF else _FULL
        for column, hand in enumerate(row):
            x = MIDDLE + (column - (len(row) - 1) / 2) * (_HALF + _GAP)
            _draw_small(canvas, hand, avatars, round(x), top, width)
        top += _SMALL + _GAP
    return canvas


def _height(large: Sequence[ShownHand], hands: Sequence[ShownHand]) -> int:
    rows = _rows(hands[len(large) :])
    return _HEADING + len(large) * (_LARGE + _GAP) + len(rows) * (_SMALL + _GAP)


def _rows(hands: Sequence[ShownHand]) -> list[list[ShownHand]]:
    """In pairs, but a very long hand has a row to itself."""
    rows: list[list[ShownHand]] = []
    for hand in hands:
        pair = [*rows[-1], hand] if rows else []
        if len(pair) == 2 and all(len(each.cards) <= _MOST_IN_HALF for each in pair):
            rows[-1] = pair
        else:
            rows.append([hand])
    return rows


def _draw_box(canvas: Canvas, hand: ShownHand, x: int, top: int, width: int, height: int) -> None:
    fill, edge = (LEATHER, GOLD) if hand.won else (DUSK, SLATE)
    # Drawn in place, since blending in a sprite this large takes several times as long.
    box = x - width // 2, top, x + width // 2 - 1, top + height - 1
    ImageDraw.Draw(canvas.image).rounded_rectangle(box, 14, fill, edge, 3 if hand.won else 2)


def _draw_cards(canvas: Canvas, hand: ShownHand, x: int, y: int, room: int, largest: int) -> None:
    count = len(hand.cards)
    width = fitting(count, room + 2 * count, largest)
    step = min(width + 5, room / max(count, 1))
    for number, card in enumerate(hand.cards):
        canvas.lay(card, width, x + (number - (count - 1) / 2) * step, y)


def _draw_large(canvas: Canvas, hand: ShownHand, avatars: Avatars, top: int) -> None:
    _draw_box(canvas, hand, MIDDLE, top, _FULL, _LARGE)
    x, ink = 108, GOLD if hand.won else SILVER
    draw_face(canvas, hand.person, avatars, 78, (x, top + 56))
    if hand.won:
        canvas.put(marks.win(44), x + 40, top + 26)
    canvas.write(hand.person.name, x, top + 112, CREAM, 190, 28)
    canvas.pill(hand.outcome, x, top + 144, ink, NIGHT, 190)
    _draw_cards(canvas, hand, 398, top + 70, 380, 88)
    canvas.write(hand.worth, 398, top + 148, ink, 376, 24)


def _draw_small(
    canvas: Canvas, hand: ShownHand, avatars: Avatars, x: int, top: int, width: int
) -> None:
    _draw_box(canvas, hand, x, top, width, _SMALL)
    left, right, ink = x - width // 2 + 6, x + width // 2 - 8, GOLD if hand.won else SILVER
    draw_face(canvas, hand.person, avatars, 36, (left + 17, top + 21))
    used = canvas.write(hand.outcome, right, top + 19, ink, 130, align="right")
    name_at = left + 39
    canvas.write(
        hand.person.name, name_at, top + 19, CREAM, right - used - 8 - name_at, align="left"
    )
    _draw_cards(canvas, hand, x, top + 64, width - 14, 42)
    canvas.write(hand.worth, x, top + 105, ink, width - 14)
    if hand.won:
        canvas.put(marks.win(22), left + 31, top + 8)
