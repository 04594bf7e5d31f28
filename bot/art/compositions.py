"""How each kind of picture is laid out."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageDraw

from bot.art import marks
from bot.art.layout import WIDTH, fitting, row, table, wrapped
from bot.art.leaderboard import leaderboard
from bot.art.lettering import Worded
from bot.art.palette import BRASS, index
from bot.art.showdown import showdown

_MARGIN = 14
_ROOM = WIDTH - 2 * _MARGIN
_MOST_IN_ROW = 6


def _spread(picture: Worded, largest: int, headroom: int = 0) -> Image.Image:
    slots = [slot for line in picture.lines for slot in line.slots]
    groups = wrapped(slots, _MOST_IN_ROW)
    count = max(len(groups[0]), 1)
    size = fitting(count, _ROOM, largest if len(groups) == 1 else min(largest, 96))
    pitch = min(_ROOM // count, 160 if any(slot.caption for slot in slots) else size + 14)
    rows = [row(group, size, pitch) for group in groups]
    top = headroom + _MARGIN
    image = table(top + sum(cards.height + _MARGIN for cards in rows))
    for group, cards in zip(groups, rows, strict=True):
        cards.paste(image, (WIDTH - pitch * len(group)) // 2, top)
        top += cards.height + _MARGIN
    return image


def _panel(picture: Worded) -> Image.Image:
    """The hand on the left, and smaller things beyond a rule on the right."""
    first, *others = picture.lines
    hand, beside = first.slots, [slot for line in others for slot in line.slots]
    if not beside or len(hand) > _MOST_IN_ROW:
        return _spread(picture._replace(lines=(first,)), 78)
    pitch = 92 if any(slot.caption for slot in beside) else 70
    right = row(beside, 64, pitch)
    rule = WIDTH - _MARGIN - pitch * len(beside) - _MARGIN // 2
    size = fitting(len(hand), rule - 2 * _MARGIN, 78)
    step = min((rule - 2 * _MARGIN) // len(hand), size + 14)
    left = row(hand, size, step)
    height = max(left.height, right.height) + 2 * _MARGIN
    image = table(height)
    left.paste(image, (rule - step * len(hand)) // 2, (height - left.height) // 2)
    right.paste(image, rule + _MARGIN // 2, (height - right.height) // 2)
    ImageDraw.Draw(image).line([(rule, _MARGIN), (rule, height - _MARGIN)], index(BRASS), 2)
    return image


def _shift(picture: Worded) -> Image.Image:
    banner = marks.shift_banner(picture.banner, _ROOM)
    image = _spread(picture, 96, headroom=banner.height + _MARGIN)
    image.paste(banner, (_MARGIN, _MARGIN))
    return image


COMPOSITIONS: dict[str, Callable[[Worded], Image.Image]] = {
    "hand": partial(_spread, largest=116),
    "held": partial(_spread, largest=64),
    "panel": _panel,
    "piles": partial(_spread, largest=52),
    "dice": partial(_spread, largest=116),
    "shift": _shift,
    "showdown": showdown,
    "leaderboard": leaderboard,
}
