"""The typed moves that every game for credits shares."""

import re
from typing import ClassVar

from sabacc.moves import Move
from sabacc.notation.amounts import read_bet
from sabacc.notation.moves import Notation, Phrase
from sabacc.view import View

_SHORTHAND = dict(b="bet", c="call", f="fold", k="check", r="raise", x="check") | {"pass": "check"}


class BettingNotation(Notation):
    VERBS: ClassVar = Notation.VERBS | {
        "check": ("check",),
        "call": ("call",),
        "bet": ("check", "call", "bet", "raise"),
        "raise": ("bet", "raise"),
        "fold": ("fold",),
    }
    IMPLIED: ClassVar = {"bet": "bet"}

    def _in_full(self, text: str, view: View) -> str:
        """With a poker player's shorthand spelled out."""
        text = super()._in_full(text, view)
        short = re.fullmatch(r"([a-z]+)[.! ]*(.*)", text)
        if view.phase != "bet" or not short or short[1] not in _SHORTHAND:
            return text
        free = any(offer.key == "check" for offer in view.offers)
        verb = "check" if short[1] == "c" and free else _SHORTHAND[short[1]]
        return f"{verb} {short[2]}".strip()

    def _moves(self, phrase: Phrase) -> list[Move]:
        if phrase.offers[0].verb != "bet":
            return super()._moves(phrase)
        bets = [offer for offer in phrase.view.offers if offer.verb == "bet"]
        return [read_bet(phrase.text, bets, phrase.view.pot or 0)]
