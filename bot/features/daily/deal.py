"""What a day's deal is: its rules, its cards, its rivals and its par."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime

from bot.tables.house_rules import HouseRules, TableOptions
from bot.timekeeping import DAY
from sabacc import View, droid
from sabacc.cast import CAST, Persona
from sabacc.chance import Chance

RIVALS = 2
CREDITS = 100
RULES = HouseRules("spike", dict(hands=3, credits=CREDITS, ante=5), TableOptions(hints="off"))


def day_of(moment: float) -> int:
    """Counted from 1970. Days turn at midnight UTC, for everyone."""
    return int(moment // DAY)


def end_of(day: int) -> float:
    return (day + 1) * DAY


def date_of(day: int) -> date:
    return datetime.fromtimestamp(day * DAY, UTC).date()


@dataclass(frozen=True, slots=True)
class Keys:
    """One day's. None of them betrays another, or the secret that they come from."""

    cards: str = field(repr=False)
    droids: str = field(repr=False)
    rivals: str = field(repr=False)


def keys_for(secret: str, day: int) -> Keys:
    source = Chance(secret).branch(f"day {day}")
    return Keys(*(source.branch(use).key for use in ("cards", "droids", "rivals")))


@dataclass(frozen=True, slots=True)
class Deal:
    day: int
    keys: Keys
    rivals: list[Persona]
    par: int


def draw_rivals(keys: Keys) -> list[Persona]:
    cast = list(CAST.values())
    Chance(keys.rivals).shuffle(cast)
    return cast[:RIVALS]


def droid_seed(key: str, view: View) -> int:
    """Each decision has its own, so the same play meets the same replies."""
    decision = f"{view.seat} {view.deal} {view.round} {view.phase} {view.pot}"
    return int(Chance(key).branch(decision).key, 16)


def play_for_par(keys: Keys, rivals: list[Persona]) -> int:
    """The credits that the hard droid ends with in the player's seat, which is the first."""
    game, _ = RULES.kind.start_duplicate(1 + len(rivals), keys.cards, RULES.chosen)
    while game.result is None and game.view().seats[0].in_match:
        seat = game.waiting_on[0]
        view = game.view(seat)
        seed = droid_seed(keys.droids, view)
        player = rivals[seat - 1].droid(seed) if seat else droid("hard", seed)
        game.play(seat, game.automatic_move(seat) or player.choose(view))
    return game.view().seats[0].stack
