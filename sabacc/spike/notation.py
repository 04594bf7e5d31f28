"""Corellian Spike's typed moves: "take +5", "discard red 7", "swap +2 for -6"."""

import re
from collections.abc import Sequence
from typing import ClassVar

from sabacc.betting.notation import BettingNotation
from sabacc.moves import Move
from sabacc.notation.cards import pickable, picks, places
from sabacc.notation.moves import Phrase
from sabacc.notation.numbers import whole_number
from sabacc.notation.text import tidy
from sabacc.view import View

_FEE = re.compile(r"\(pay ([0-9,]+)\)")


class SpikeNotation(BettingNotation):
    VERBS: ClassVar = BettingNotation.VERBS | {
        "draw": ("draw", "take", "swap"),
        "take": ("draw", "take", "swap"),
        "swap": ("swap",),
        "discard": ("discard", "replace"),
        "keep": ("keep",),
        "stand": ("stand", "keep"),
        "fold": ("fold", "junk"),
    }
    PILES: ClassVar = BettingNotation.PILES | {"red"}  # a negative card on the discard pile

    def _candidates(self, command: str, text: str, view: View, names: Sequence[str]) -> list[Move]:
        """A move may state its fee, as its button does."""
        if view.phase != "draw" or not (fee := _FEE.search(tidy(text))):
            return super()._candidates(command, text, view, names)
        found = super()._candidates(command, tidy(text).replace(fee[0], " "), view, names)
        priced = [offer.key for offer in view.offers if offer.cost == whole_number(fee[1])]
        return [move for move in found if move.key in priced]

    def _moves(self, phrase: Phrase) -> list[Move]:
        """A swap may name the card that is taken, before or after the one that is given."""
        offer = phrase.offers[0]
        if phrase.verb == "swap" and offer.card:
            named = self.CARDS.mentions(phrase.rest, [offer.card, *pickable(offer)])
            if len(named) == 2:
                given = [named[1 - at] for at in (0, 1) if places(named[at], [offer.card])]
                return [move for card in given for move in picks([card], offer)]
        return super()._moves(phrase)
