"""What unplayed tokens are worth, and which ones a rival may be hiding."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import prod

from sabacc.kessel.tokens import TOKENS

AUDITS = ("general-audit", "target-audit")
EXCHANGE, TARIFF = "direct-transaction", "target-tariff"
SPOILERS = (EXCHANGE, "exhaustion")  # They take a finished hand from its holder.

# What a token that is kept for a later round should cost one rival, in chips.
_WORTH = {
    "target-audit": 2.0,
    "target-tariff": 1.8,
    "general-audit": 1.4,
    "direct-transaction": 2.2,
    "exhaustion": 1.0,
    "general-tariff": 0.9,
    "immunity": 0.5,
    "embezzlement": 0.6,
    "extra-refund": 0.7,
    "refund": 0.6,
    "free-draw": 0.4,
    "embargo": 0.3,
    "general-tariff-all": 0.1,
}
_LEAST_WORTH = 0.25

# Strongest first, by matches between hard droids. With each, how readily rivals choose it.
FAVOUR = {
    "direct-transaction": 24,
    "target-tariff": 15,
    "immunity": 4,
    "target-audit": 15,
    "exhaustion": 1.5,
    "general-tariff": 1.5,
    "general-audit": 1.5,
}
_LEAST_FAVOUR = 0.1

Holding = Mapping[str, float]  # the chance that a player holds each token


def worth(token: str) -> float:
    return _WORTH.get(token, _LEAST_WORTH)


def threat(holding: Holding, rivals: int) -> float:
    """The chips that these tokens should cost each of their holder's rivals."""
    return sum(
        chance * worth(token) / (rivals if TOKENS[token].targeted else 1)
        for token, chance in holding.items()
    )


@lru_cache(maxsize=1024)
def hidden(pool: tuple[str, ...], played: tuple[str, ...], count: int, chosen: bool) -> Holding:
    """Which tokens a rival may hold. One who chose them is assumed to favour the strong ones."""
    left = [key for key in pool if key not in played]
    weights = {key: FAVOUR.get(key, _LEAST_FAVOUR) if chosen else 1 for key in left}
    total = sum(weights.values())
    return {key: min(count * weight / total, 0.9) for key, weight in weights.items() if count}


def any_of(chances: Iterable[float]) -> float:
    return 1 - prod(1 - chance for chance in chances)
