"""One result, held against its target."""

import math
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    most: float = math.inf
    least: float = -math.inf

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        whole = isinstance(self.value, int) or self.value >= 100
        line = f"  {self.name:58} {self.value:9,.{0 if whole else 2}f} {self.unit:5}"
        for word, bound in (("most", self.most), ("least", self.least)):
            if math.isfinite(bound):
                line += f" at {word} {bound:g}: {'met' if self.met else 'MISSED'}"
        return line.rstrip()


def percentile(values: Iterable[float], rank: int) -> float:
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * rank / 100) - 1]
