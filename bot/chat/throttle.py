"""A limit on each user's clicks and commands, far above what play needs."""

import time

from bot.transport.allowance import Allowance

CLICKS_A_SECOND = 10
BURST = 100


class Throttle:
    def __init__(self) -> None:
        self._allowance = Allowance(time.perf_counter)

    def allows(self, user_id: int) -> bool:
        if self._allowance.wait(user_id, CLICKS_A_SECOND, BURST):
            return False
        self._allowance.spend(user_id, CLICKS_A_SECOND)
        return True

    def forgive(self, user_id: int) -> None:
        """Reset the limit of a user who has made a legal move."""
        self._allowance.forgive(user_id)
