"""Which requests go wrong, and how."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

HANG = "hang"  # never answered, and never takes effect
LOST = "lost"  # takes effect, and then the connection breaks
EVERY = (429, 500, 503, HANG, LOST)


@dataclass(slots=True)
class Fault:
    what: int | str  # a status, HANG or LOST
    kinds: tuple[str, ...]
    when: Callable
    left: int


class Faults:
    def __init__(self):
        self.rate = 0  # the share of requests about play that fail at random
        self.chance = random.Random()
        self.struck = Counter()
        self._planned = []

    def plan(self, what, *kinds, times=1, when=lambda call: True):
        self._planned.append(fault := Fault(what, kinds, when, times))
        return fault

    def clear(self):
        self._planned.clear()

    def pick(self, call):
        for fault in self._planned:
            if fault.left and call.kind in fault.kinds and fault.when(call):
                fault.left -= 1
                return self._strike(fault.what)
        if call.kind != "other" and self.chance.random() < self.rate:
            return self._strike(self.chance.choice(EVERY))
        return None

    def _strike(self, what):
        self.struck[what] += 1
        return what
