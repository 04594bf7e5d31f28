"""Where a table is in its life, and why it is paused or closed."""

from typing import Literal

Phase = Literal["lobby", "playing", "paused", "finished", "closed"]

Reason = Literal[
    "host",
    "away",
    "short",
    "idle",
    "empty",
    "replaced",
    "gone",
    "walkover",
    "removal",
    "company",
    "time",
]
