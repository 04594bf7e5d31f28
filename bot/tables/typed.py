"""`sabacc.notation`, with the bot's refusals."""

from collections.abc import Sequence

from bot.common.refusal import Refusal
from sabacc import VARIANTS, IllegalMove, Move, Offer, View, notation
from sabacc.sentences import ENGLISH

__all__ = ["move_label", "read_bet", "read_move", "suggestions"]


def move_label(move: Move, offers: Sequence[Offer]) -> str:
    return ENGLISH.word(notation.move_words(move, offers))


def read_bet(text: str, offers: Sequence[Offer], pot: int) -> Move:
    try:
        return notation.read_bet(text, offers, pot)
    except IllegalMove as error:
        raise Refusal(error.words) from None


def read_move(command: str, text: str, view: View, names: Sequence[str]) -> Move:
    try:
        return VARIANTS[view.variant].notation.read(command, text, view, names)
    except IllegalMove as error:
        raise Refusal(error.words) from None


def suggestions(command: str, text: str, view: View, names: Sequence[str]) -> list[str]:
    found = VARIANTS[view.variant].notation.suggestions(command, text, view, names)
    return [suggestion.text for suggestion in found]
