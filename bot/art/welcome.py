"""The picture that greets a newcomer: the game's name, and a fan of cards from its decks."""

from bot.art import backdrops
from bot.art.canvas import MIDDLE, Canvas
from bot.art.palette import GOLD
from bot.screens.picture import Welcome
from sabacc.sentences import Reader

_HEIGHT = 270


def draw(picture: Welcome, reader: Reader) -> Canvas:
    canvas = Canvas(backdrops.card_table(_HEIGHT, 96, 2 * _HEIGHT, backdrops.FELT), reader)
    canvas.write(picture.title, MIDDLE, 48, GOLD, size=76)
    for number, card in enumerate(picture.cards):
        offset = number - (len(picture.cards) - 1) / 2
        canvas.lay(card, 84, MIDDLE + 86 * offset, 176 + 5 * offset**2, 7 * offset)
    return canvas
