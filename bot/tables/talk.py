"""What the droids say at a table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Talk:
    said: tuple[str, ...] = ()
