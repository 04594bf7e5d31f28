"""Ranking two cards, under the tokens that change the ranking."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, ClassVar, Literal

from sabacc.cards import Pips
from sabacc.events import Event
from sabacc.kessel.kits import IMPOSTER, SYLOP, Kit
from sabacc.kessel.options import KesselOptions
from sabacc.ranking import Score, Worth
from sabacc.sentences import Sentence, Text

PURE, PRIME, PAIR, NO_PAIR = 0, 1, 2, 3  # stored in merits, and in `Player.out_with`

Values = tuple[int, ...]  # of a hand, by side

_CARD = re.compile(r"(S|8)|(?:I|7)([1-6])?|([1-6])")


class KesselWorth(Worth):
    NAMES: ClassVar = {
        "pure": Sentence("Pure Sabacc"),
        "prime": Sentence("Prime Sabacc"),
        "pair": Sentence("Sabacc"),
        "difference": Sentence("No Sabacc"),
    }

    @property
    def words(self) -> Text:
        match self.key:
            case "unrolled":
                # Translators: a hand's worth, while an Imposter is yet to be rolled
                return Sentence("up to the dice")
            case "unrolled-pair":
                return Sentence("a pair, once the Imposter is rolled")
            case "difference":
                return Sentence("difference {number}", number=self.number)
            case "pure":
                return self.name
        # Translators: such as "Sabacc (pair of 3s)"
        return Sentence("{hand} (pair of {number}s)", hand=self.name, number=self.number)


_worth = partial(KesselWorth, "kessel")


@dataclass(frozen=True, slots=True)
class Effects:
    """The table tokens in force."""

    sylop: Literal[0, 6] | None = None  # what a Sylop is worth, if it does not copy
    fraud: bool = False
    cooked: bool = False
    prime: Pips | None = None

    def after(self, token: str) -> "Effects":
        sylop, fraud, cooked, prime = self.sylop, self.fraud, self.cooked, self.prime
        match token.split(":"):
            case ["markdown"]:
                sylop = 0
            case ["sylop-six"]:
                sylop = 6
            case ["major-fraud"]:
                fraud = True
            case ["cook-the-books"]:
                cooked = True
            case ["prime", "1" | "2" | "3" | "4" | "5" | "6" as value]:
                prime = int(value)
            case _:
                raise ValueError(
                    f"There is no effect {token!r}. Choose markdown, sylop-six, major-fraud, "
                    "cook-the-books, or prime:1 to prime:6."
                )
        return _effects(sylop, fraud, cooked, prime)

    def in_force(self) -> tuple[Event, ...]:
        if self == NO_EFFECTS:
            return ()
        tokens = {
            "markdown": self.sylop == 0,
            "sylop-six": self.sylop == 6,
            "major-fraud": self.fraud,
            "cook-the-books": self.cooked,
            "prime-sabacc": self.prime,
        }
        return tuple(
            Event("in-force", amount=self.prime or 0, how=key, tokens=(key,))
            for key, on in tokens.items()
            if on
        )

    def rolls_for(self, value: int) -> bool:
        return value == IMPOSTER and not self.fraud


_effects = cache(Effects)  # one object for each, which a cache finds without comparing fields
NO_EFFECTS = _effects(None, False, False, None)


def swapped(values: Values, side: int, value: int) -> Values:
    return (value, values[1]) if side == 0 else (values[0], value)


def _numbers(values: Sequence[int], effects: Effects) -> tuple[int, int]:
    a, b = (6 if value == IMPOSTER else value for value in values)
    if effects.sylop is not None:
        return (effects.sylop if a == SYLOP else a, effects.sylop if b == SYLOP else b)
    return (b if a == SYLOP else a, a if b == SYLOP else b)


@cache
def score(values: tuple[int, ...], effects: Effects) -> Score:
    """Imposters must have been replaced by their dice, unless Major Fraud is in force."""
    if values == (SYLOP, SYLOP) and effects.sylop != 6:
        return Score((PURE, 0, 0), _worth("pure"), ("pure",))
    a, b = _numbers(values, effects)
    if a != b:
        gap = abs(a - b)
        return Score((NO_PAIR, gap, a + b), _worth("difference", gap), ("", "difference", "lower"))
    if a == effects.prime:
        return Score((PRIME, 0, 0), _worth("prime", a), ("prime",))
    if effects.cooked:
        return Score((PAIR, 7 - a, 0), _worth("pair", a), ("pair", "higher-pair"))
    return Score((PAIR, a, 0), _worth("pair", a), ("pair", "lower-pair"))


@cache
def worth(values: tuple[int, ...], effects: Effects) -> Worth:
    """Even of a hand with an Imposter still to roll."""
    if not any(map(effects.rolls_for, values)):
        return score(values, effects).worth
    return _worth("unrolled-pair" if SYLOP in values and effects.sylop is None else "unrolled")


def score_text(
    kit: Kit, model: type[KesselOptions], /, hand: str, effects: Iterable[str] = (), **options: Any
) -> Score:
    model.choose(**options)
    if not isinstance(effects, Iterable):
        raise ValueError(f"The effects are a list of names, not {effects!r}.")
    in_force = NO_EFFECTS
    for effect in [effects] if isinstance(effects, str) else effects:
        in_force = in_force.after(str(effect))
    words = hand.upper().replace("/", " ").replace(",", " ").split()
    if len(words) != 2:
        raise ValueError(f"A hand is two values, such as 'S 4' or 'I5 5', not {hand!r}.")
    return score(tuple(_read(word, kit, in_force) for word in words), in_force)


def _read(word: str, kit: Kit, effects: Effects) -> int:
    match = _CARD.fullmatch(word)
    value = match and (SYLOP if match[1] else int(match[3] or IMPOSTER))
    if not match or not value or value not in {face.value for face in kit.faces[0]}:
        raise ValueError(f"{word!r} is not a value in this game. Write 1 to 6, S, or I1 to I6.")
    if not effects.rolls_for(value):
        return value
    if not match[2]:
        raise ValueError("Say what the Imposter's die showed, as in 'I3'.")
    return int(match[2])
