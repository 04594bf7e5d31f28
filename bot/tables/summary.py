"""What a finished match changed for its players."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Summary:
    deciding_deal: int | None = None
