"""Shuffles and dice that can be saved, and cannot be predicted without the key.

Python promises no stable `shuffle`, and its generator can be worked out from its output.
"""

import hashlib
import hmac
import secrets
from dataclasses import dataclass, field
from typing import Self, TypeVar

T = TypeVar("T")

# Far more bits than any draw uses up, so the bias of `%` is below 2 ** -128.
_SPARE_BYTES = 16


@dataclass(slots=True)
class Chance:
    key: str = field(repr=False)
    counter: int = 0

    @classmethod
    def from_seed(cls, seed: int | None) -> Self:
        if seed is None:
            return cls(secrets.token_hex(32))
        return cls(hashlib.sha256(f"seed {seed}".encode()).hexdigest())

    def branch(self, name: str) -> Self:
        """Another source, which depends only on the name and the key, and betrays neither."""
        return type(self)(hmac.digest(self.key.encode(), name.encode(), "sha256").hex())

    def roll(self, sides: int = 6) -> int:
        return self._number(1) % sides + 1

    def shuffle(self, things: list[T]) -> None:
        number = self._number(len(things))
        for last in range(len(things) - 1, 0, -1):
            number, other = divmod(number, last + 1)
            things[last], things[other] = things[other], things[last]

    def _number(self, size: int) -> int:
        self.counter += 1
        stream = hashlib.shake_256(f"{self.key} {self.counter}".encode())
        return int.from_bytes(stream.digest(size + _SPARE_BYTES))
