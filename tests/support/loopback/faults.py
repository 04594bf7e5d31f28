"""Which requests go wrong, and how."""

import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

HANG = "hang"  # never answered, and never takes effect
LOST = "lost"  # takes effect, and then the connection breaks
EVERY = (429, 500, 503, HANG, LOST)
TOO_OLD = "30046"  # the 429 for an edit to an old message
SHUT = "global 429"  # to every request under the bot's own token, until its wait is over
BANNED = "HTML 429"  # the same, from Cloudflare
BANNED_IN_JSON = "JSON 429"  # the same, with a code of 0 and no word of how long it lasts


@dataclass(slots=True)
class Fault:
    what: int | str  # a status, or one of the above
    kinds: tuple[str, ...]
    when: Callable
    left: int


class Faults:
    def __init__(self):
        self.rate = 0  # the share of requests about play that fail at random
        self.chance = random.Random()
        self.struck = Counter()
        self.outage = False  # Every request is answered with a 503.
        self._planned = []
        self._shut, self._opens_at = SHUT, 0

    def shut(self, seconds, how=SHUT):
        self._shut, self._opens_at = how, time.monotonic() + seconds

    @property
    def shut_for(self):
        return max(self._opens_at - time.monotonic(), 0)

    def plan(self, what, *kinds, times=1, when=lambda call: True):
        self._planned.append(fault := Fault(what, kinds, when, times))
        return fault

    def clear(self):
        self._planned.clear()

    def pick(self, call):
        if self.outage:
            return self._strike(503)
        if self.shut_for and not call.exempt:
            return self._strike(self._shut)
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
