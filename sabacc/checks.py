"""What a saved state must satisfy to be loaded: ranges for its fields, and checks across them."""

from collections.abc import Collection, Iterator
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

T = TypeVar("T")

# A field's name, and whether it is sound. Checks are lazy, so each may rely on those before it.
Checks = Iterator[tuple[str, bool]]

Pips = Annotated[int, Field(ge=1, le=6)]
Side = Annotated[int, Field(ge=0, le=1)]  # which of two decks


def one_of(allowed: Collection[T]) -> AfterValidator:
    def check(value: T) -> T:
        if value not in allowed:
            raise ValueError("unknown value")
        return value

    return AfterValidator(check)
