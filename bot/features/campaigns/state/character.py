"""A player's character sheet in one server."""

from dataclasses import dataclass, field
from typing import Literal

from sabacc.saves.format import Format
from sabacc.sentences import Sentence, Text

PoolName = Literal["stamina", "health"]
POOLS: dict[PoolName, Text] = {"stamina": Sentence("Stamina"), "health": Sentence("Health")}
LARGEST_POOL = 100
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


Entry = Attribute | Skill | Trait
USUAL_POOLS = dict.fromkeys(POOLS, Pool(10, 10))


@dataclass(slots=True)
class Character:
    name: str
    attributes: tuple[Attribute, ...] = ()
    skills: tuple[Skill, ...] = ()
    traits: tuple[Trait, ...] = ()
    pools: dict[PoolName, Pool] = field(default_factory=USUAL_POOLS.copy)
    unread: dict[str, str] = field(default_factory=dict)  # boxes with a mistake, as typed
    adjustments: int = 0  # how often its pools were adjusted, so that no form is applied twice


CHARACTER = Format("character", Character)
