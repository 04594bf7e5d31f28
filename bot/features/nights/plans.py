"""What has been typed in the form for a night, kept in memory so that a refusal loses nothing."""

from typing import NamedTuple

from bot.common import zones
from bot.common.refusal import Refusal
from bot.screens.text import bold
from sabacc.words import either

LONGEST_NAME = 50
MOST_KEPT = 1000


class Plan(NamedTuple):
    when: str = ""
    name: str = ""
    city: str = ""

    def zone(self) -> str | None:
        if not (city := self.city.strip()):
            return None
        found = zones.meanings(city, None)
        if not found:
            raise Refusal(
                "I don't know the time in {city}. Name a big city near you.",
                city=bold(city),
            )
        if len(found) > 1:
            rivals = either(f"`{zone}`" for zone in found)
            raise Refusal("That city could be {zones}. Write one of those.", zones=rivals)
        return found[0]


class Plans:
    """Each user's last, until it has become a night."""

    def __init__(self) -> None:
        self._by_user: dict[int, Plan] = {}  # the oldest first

    def of(self, user_id: int) -> Plan:
        return self._by_user.get(user_id, Plan())

    def keep(self, user_id: int, plan: Plan) -> None:
        self.drop(user_id)
        self._by_user[user_id] = plan
        if len(self._by_user) > MOST_KEPT:
            self.drop(next(iter(self._by_user)))

    def drop(self, user_id: int) -> None:
        self._by_user.pop(user_id, None)
