"""Ranking two cards, under the tokens that change the ranking."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from sabacc.kessel.kits import IMPOSTER, SYLOP, Kit
from sabacc.kessel.options import KesselOptions
from sabacc.ranking import Score

PURE, PRIME, PAIR, NO_PAIR = range(4)

_CARD = re.compile(r"(S|8)|(?:I|7)([1-6])?|([1-6])")


@dataclass(frozen=True, slots=True)
class Effects:
    """The table tokens in force."""

    sylop: Literal[0, 6] | None = None  # what a Sylop is worth, if it does not copy
    fraud: bool = False
    cooked: bool = False
    prime: int | None = None

    def after(self, token: str) -> "Effects":
        match token.split(":"):
            case ["markdown"]:
                return replace(self, sylop=0)
            case ["sylop-six"]:
                return replace(self, sylop=6)
            case ["major-fraud"]:
                return replace(self, fraud=True)
            case ["cook-the-books"]:
                return replace(self, cooked=True)
            case ["prime", "1" | "2" | "3" | "4" | "5" | "6" as value]:
                return replace(self, prime=int(value))
        raise ValueError(
            f"There is no effect {token!r}. Choose markdown, sylop-six, major-fraud, "
            "cook-the-books, or prime:1 to prime:6."
        )

    def lines(self) -> tuple[str, ...]:
        in_force = {
            "Markdown: Sylops are worth 0": self.sylop == 0,
            "Sylop Six: Sylops are plain 6s": self.sylop == 6,
            "Major Fraud: Imposters are worth 6": self.fraud,
            "Cook the Books: high pairs win": self.cooked,
            f"Prime Sabacc: {self.prime}s are the top pair": self.prime,
        }
        return tuple(line for line, on in in_force.items() if on)

    def rolls_for(self, value: int) -> bool:
        return value == IMPOSTER and not self.fraud


def _numbers(values: Sequence[int], effects: Effects) -> tuple[int, int]:
    a, b = (6 if value == IMPOSTER else value for value in values)
    if effects.sylop is not None:
        return (effects.sylop if a == SYLOP else a, effects.sylop if b == SYLOP else b)
    return (b if a == SYLOP else a, a if b == SYLOP else b)


@cache
def score(values: tuple[int, ...], effects: Effects) -> Score:
    """Imposters must have been replaced by their dice, unless Major Fraud is in force."""
    if values == (SYLOP, SYLOP) and effects.sylop != 6:
        return Score((PURE, 0, 0), "Pure Sabacc", ("two Sylops beating every other hand",))
    a, b = _numbers(values, effects)
    if a != b:
        reasons = ("", "the smaller difference", "the lower cards")
        return Score((NO_PAIR, abs(a - b), a + b), "No Sabacc", reasons)
    if a == effects.prime:
        return Score((PRIME, 0, 0), "Prime Sabacc", ("the prime pair being the top pair",))
    if effects.cooked:
        return Score((PAIR, 7 - a, 0), "Sabacc", ("holding a pair", "the higher pair"))
    return Score((PAIR, a, 0), "Sabacc", ("holding a pair", "the lower pair"))


@cache
def worth(values: tuple[int, ...], effects: Effects) -> str:
    """A hand in words, even one with an Imposter still to roll."""
    if any(map(effects.rolls_for, values)):
        if SYLOP in values and effects.sylop is None:
            return "a pair, once the Imposter is rolled"
        return "left to the dice"
    ranked = score(values, effects)
    if ranked.key[0] == NO_PAIR:
        return f"difference {ranked.key[1]}"
    if ranked.key[0] == PURE:
        return ranked.name
    return f"{ranked.name} (pair of {_numbers(values, effects)[0]}s)"


def score_text(
    kit: Kit, model: type[KesselOptions], hand: str, effects: Iterable[str] = (), **options: Any
) -> Score:
    model.choose(**options)
    in_force = Effects()
    for effect in [effects] if isinstance(effects, str) else effects:
        in_force = in_force.after(effect)
    words = hand.upper().replace("/", " ").replace(",", " ").split()
    if len(words) != 2:
        raise ValueError(f"A hand is two cards, such as 'S 4' or 'I5 5', not {hand!r}.")
    return score(tuple(_read(word, kit, in_force) for word in words), in_force)


def _read(word: str, kit: Kit, effects: Effects) -> int:
    match = _CARD.fullmatch(word)
    value = match and (SYLOP if match[1] else int(match[3] or IMPOSTER))
    if not match or not value or value not in {face.value for face in kit.faces[0]}:
        raise ValueError(f"{word!r} is not a card of this game. Write 1 to 6, S, or I1 to I6.")
    if not effects.rolls_for(value):
        return value
    if not match[2]:
        raise ValueError("Say what the Imposter's die showed, as in 'I3'.")
    return int(match[2])
