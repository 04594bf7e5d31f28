"""Autocomplete."""

from collections.abc import Sequence
from contextlib import suppress

from bot.common.refusal import Refusal
from bot.tables.typed.labels import distinct_as_typed, every_move, move_label
from bot.tables.typed.moves import offers_for, read_move
from bot.tables.typed.text import LONGEST, words
from sabacc import View
from sabacc.words import with_names

MOST = 25  # Discord's limit


def suggestions(command: str, text: str, view: View, names: Sequence[str]) -> list[str]:
    """What someone who has typed this much may mean. Each can be sent as it is."""
    offers, apart = offers_for(command, view), distinct_as_typed(names)
    moves = sorted(every_move(offers), key=lambda pair: len(pair[1].picks) > 1)
    labels = [with_names(label, apart) for label, _ in moves]
    typed = words(text[:LONGEST].replace(",", ""))
    fitting = [label for label in labels if _begins(typed, words(label.replace(",", "")))]
    if typed:
        with suppress(Refusal):
            meant = move_label(read_move(command, text, view, names), offers)
            fitting.insert(0, with_names(meant, apart))
    return list(dict.fromkeys(fitting or labels))[:MOST]


def _begins(typed: list[str], label: list[str]) -> bool:
    return all(any(word.startswith(start) for word in label) for start in typed)
