"""A player's character sheet in one server."""

from dataclasses import dataclass, field
from typing import Literal

from sabacc.saves.format import Format

PoolName = Literal["stamina", "health"]
POOLS: tuple[PoolName, ...] = ("stamina", "health")
USUAL_POOL, LARGEST_POOL = 10, 100
MOST_ATTRIBUTES, MOST_SKILLS, MOST_TRAITS = 10, 20, 10
MOST_STEPS = 4  # from the largest die to the smallest


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    die: int


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    extra_dice: int
    steps: int


@dataclass(frozen=True, slots=True)
class Trait:
    name: str


@dataclass(frozen=True, slots=True)
class Pool:
    left: int
    full: int

    def less(self, points: int) -> "Pool":
        return Pool(max(self.left - points, 0), self.full)

    def resized(self, full: int) -> "Pool":
        """What has been lost stays lost."""
        return Pool(full, full).less(self.full - self.left)


def _usual_pools() -> dict[PoolName, Pool]:
    return dict.fromkeys(POOLS, Pool(USUAL_POOL, USUAL_POOL))


@dataclass(slots=True)
class Character:
    name: str
    attributes: tuple[Attribute, ...] = ()
    skills: tuple[Skill, ...] = ()
    traits: tuple[Trait, ...] = ()
    pools: dict[PoolName, Pool] = field(default_factory=_usual_pools)
    unread: dict[str, str] = field(default_factory=dict)  # boxes with a slip, as they were typed
    adjustments: int = 0  # counts those made to its pools, so that none is made twice

    def rest(self) -> None:
        self.pools = {name: Pool(pool.full, pool.full) for name, pool in self.pools.items()}


CHARACTER = Format("character", Character)
