"""Traditional Sabacc's typed moves: "trade 3 coins", "protect the idiot", "call the hand"."""

from typing import ClassVar

from sabacc.betting.notation import BettingNotation
from sabacc.notation.cards import CardWords

_RANKS = {"commander": 12, "mistress": 13, "master": 14, "ace": 15}
_FACES = {"idiot": 0, "queen": -2, "endurance": -8, "balance": -11, "demise": -13}
_FACES |= {"moderation": -14, "evil": -15, "star": -17}
_SUITS = {"coins": (), "flasks": (), "sabers": ("sabre", "sabres"), "staves": ("staff", "staffs")}


class TraditionalNotation(BettingNotation):
    VERBS: ClassVar = BettingNotation.VERBS | {
        "draw": ("draw",),
        "take": ("draw",),
        "swap": ("trade",),
        "discard": ("trade",),
        "protect": ("protect",),
        "call": ("call", "call-hand"),
    }
    SYNONYMS: ClassVar = {"evil": "evil one"} | BettingNotation.SYNONYMS
    CARDS: ClassVar = CardWords(_SUITS, _RANKS | _FACES)
