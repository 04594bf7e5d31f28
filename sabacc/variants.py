"""The registry. A new variant is a package and a line here."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from sabacc.coruscant import CORUSCANT
from sabacc.game import AnyGame
from sabacc.kessel import KESSEL, KESSEL_D6, KESSEL_D8
from sabacc.ranking import Score
from sabacc.sentences import ENGLISH
from sabacc.spike import SPIKE
from sabacc.traditional import TRADITIONAL
from sabacc.variant import Variant
from sabacc.words import either

_ALL = (SPIKE, KESSEL, KESSEL_D6, KESSEL_D8, CORUSCANT, TRADITIONAL)

VARIANTS: Mapping[str, Variant] = MappingProxyType({variant.key: variant for variant in _ALL})


def find(key: str) -> Variant:
    if not isinstance(key, str) or key not in VARIANTS:
        raise ValueError(f"There is no variant {key!r}. Choose {ENGLISH.word(either(VARIANTS))}.")
    return VARIANTS[key]


def new_game(
    variant: str,
    players: int = 2,
    *,
    seed: int | None = None,
    preset: str | None = None,
    **options: Any,
) -> AnyGame:
    """Deal a match. With no seed, nobody can predict the cards."""
    game, _ = find(variant).start(players, seed, _with_preset(preset, options))
    return game


def score(variant: str, hand: str, *, preset: str | None = None, **options: Any) -> Score:
    """Rank a hand written in the variant's notation, such as "+5 -5 0"."""
    if not isinstance(hand, str):
        raise ValueError(f"A hand is text, such as '+5 -5 0', not {hand!r}.")
    return find(variant).score(hand, **_with_preset(preset, options))


def _with_preset(preset: str | None, options: dict[str, Any]) -> dict[str, Any]:
    return options if preset is None else options | {"preset": preset}
