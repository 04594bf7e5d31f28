"""Coruscant Shift's typed moves: "lock 5c -3", "add all", "add none"."""

from typing import ClassVar

from sabacc.betting.notation import BettingNotation
from sabacc.moves import Move
from sabacc.notation.moves import WHOLE_HAND, Phrase


class CoruscantNotation(BettingNotation):
    VERBS: ClassVar = BettingNotation.VERBS | {"lock": ("lock",), "pick": ("lock",)}
    IMPLIED: ClassVar = BettingNotation.IMPLIED | {"lock": "pick", "add": "pick"}

    def _moves(self, phrase: Phrase) -> list[Move]:
        if phrase.rest in WHOLE_HAND and (pick := phrase.offers[0].pick):
            return [Move("lock", tuple(choice.key for choice in pick.choices))]
        return super()._moves(phrase)
